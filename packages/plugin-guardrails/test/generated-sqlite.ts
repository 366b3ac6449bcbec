import fc from 'fast-check'

// A file is named only by a bare word, so nothing is written outside the scratch folder.

export const SCHEMA = `
  CREATE TABLE trips (id INTEGER PRIMARY KEY, city TEXT);
  CREATE INDEX by_city ON trips (city);
  INSERT INTO trips VALUES (1, 'Oslo'), (2, 'Lima');
  CREATE VIRTUAL TABLE notes USING fts4;
  INSERT INTO notes VALUES ('one');
  INSERT INTO notes VALUES ('two');`

const pick = (...options) => fc.constantFrom(...options)
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 })
const fill = (templates, ...parts) =>
  fc.tuple(pick(...templates), ...parts).map(([template, ...texts]) => template.replace(/%(\d)/g, (_, at) => texts[at]))
const spelt = (name) => pick(name, name.toUpperCase(), `"${name}"`, `[${name}]`, `\`${name}\``, `${name}/**/`)

const harmless = pick('1', "length('; DELETE FROM trips')", "strftime('%Y', 'now')", "x'00'", '(1 IN json_each)', '?')
const harmful = fc.oneof(
  fill(["%0('made', 'x')"], spelt('writefile')),
  fill(['(SELECT %0(notes) FROM notes LIMIT 1)'], spelt('optimize')),
  fill(["(SELECT count(*) FROM trips, %0 WHERE city = 'Oslo')"], spelt('pragma_optimize')),
)

const { query } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    mostly(harmless, harmful),
    fill(
      [
        '%0 + %1',
        'iif(%0, %1, 1)',
        'CASE WHEN %0 THEN %1 END',
        '(%0 IN (%1))',
        "('a' LIKE %0 ESCAPE substr(%1, 1, 1))",
      ],
      tie('value'),
      tie('value'),
    ),
    fill(['(%0)', 'EXISTS (%0)', '(1 NOT IN (%0))'], tie('query')),
  ),
  query: fc.oneof(
    { maxDepth: 2 },
    fill(
      [
        'SELECT %0',
        'VALUES (1), (%0)',
        'SELECT `id` FROM [trips] WHERE id >= %0',
        'SELECT id FROM trips GROUP BY id HAVING %0',
        'SELECT id FROM trips ORDER BY id + %0',
        'SELECT id FROM trips LIMIT %0, 1',
        'SELECT count(*) FILTER (WHERE %0) FROM trips',
        'SELECT sum(id) OVER w FROM trips WINDOW w AS (PARTITION BY %0)',
        'SELECT a.id FROM (trips a JOIN trips b ON a.id = %0)',
        'SELECT value FROM json_each(%0)',
        'SELECT name FROM pragma_table_info(%0)',
      ],
      tie('value'),
    ),
    fill(
      ['SELECT * FROM (%0) UNION SELECT * FROM (%1)', 'WITH w AS (%0) SELECT 1 FROM w, (%1)'],
      tie('query'),
      tie('query'),
    ),
  ),
}))

const pragma = fill(
  ['PRAGMA %0', 'PRAGMA main.%0', 'PRAGMA %0 = %1', 'PRAGMA %0(%1)'],
  pick('table_info', 'integrity_check', 'user_version', 'application_id', 'journal_mode', 'optimize').chain(spelt),
  pick('7', 'wal', 'trips', "'7'"),
)
const write = pick(
  'DELETE FROM trips',
  "WITH w AS (SELECT 1) UPDATE trips SET city = 'Rome' RETURNING id",
  "REPLACE INTO trips VALUES (1, 'Rome')",
  "INSERT INTO notes (notes) VALUES ('optimize')",
  'CREATE TABLE made AS SELECT 1',
  'CREATE TRIGGER t AFTER INSERT ON trips BEGIN SELECT 1; END',
  'ALTER TABLE trips ADD x',
  'DROP INDEX by_city',
  "ATTACH 'made' AS m",
  "VACUUM INTO 'made'",
  'ANALYZE',
  'REINDEX',
)
const statement = fill(
  ['%0', '%0', '%0', '%0', 'EXPLAIN %0', 'EXPLAIN QUERY PLAN %0', '/* SELECT */ %0', '-- x\r%0', '\ufeff%0'],
  fc.oneof({ arbitrary: query, weight: 4 }, pragma, write),
)
const script = fill(
  [
    ...['%0', '%0', '%0; %1', '%0;;\n%1;', '%0 -- ; %1', '%0 /* /* */ ; %1 --*/', '%0 /*/ ; %1', '%0; /* %1'],
    ...[
      "SELECT '\\'; %1 --'",
      'SELECT 1 [a]]; %1 --]',
      "SELECT 1 `'`; %1 --'",
      "SELECT $a('); %1 --')",
      'SELECT 1 "a""; %1"',
    ],
  ],
  statement,
  statement,
)
const noise = pick(
  "'",
  '"',
  '`',
  '[',
  ']',
  '$',
  '#',
  '--',
  '/*',
  '*/',
  '\\',
  ';',
  '\n',
  '\r',
  '\v',
  '\f',
  '\u00a0',
  '\ufeff',
  'x',
  '(',
  ')',
)

/** Queries that read, with writes mixed in at every depth. One in six has a stray token somewhere. */
export const generatedSqlite = mostly(
  script,
  fc
    .tuple(script, fc.nat(), noise)
    .map(([sql, at, token]) => sql.slice(0, at % sql.length) + token + sql.slice(at % sql.length)),
)
