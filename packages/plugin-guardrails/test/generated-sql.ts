import fc from 'fast-check'

export const SCHEMA = `
  CREATE TABLE trips (id int, fare numeric, dropoff_at timestamp);
  INSERT INTO trips VALUES (1, 10, '2026-01-01'), (2, 20, '2026-01-02');
  CREATE SEQUENCE ids;
  CREATE FUNCTION bump(int) RETURNS int LANGUAGE sql AS 'UPDATE trips SET fare = fare + 1; SELECT 1';
  CREATE FUNCTION both_bump(int, int) RETURNS bool LANGUAGE sql AS 'SELECT bump(1) > 0';
  CREATE OPERATOR === (leftarg = int, rightarg = int, function = both_bump);
  CREATE SCHEMA app;
  CREATE FUNCTION app.abs(int) RETURNS int LANGUAGE sql AS 'SELECT bump(1)';
  CREATE PROCEDURE wipe() LANGUAGE sql AS 'DELETE FROM trips';
  PREPARE prepared AS DELETE FROM trips;`

const pick = (...options) => fc.constantFrom(...options)
const fill = (templates, ...holes) =>
  fc.tuple(pick(...templates), ...holes).map(([text, ...parts]) => text.replace(/%(\d)/g, (_, at) => parts[at]))
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 })

const change = pick(
  'DELETE FROM trips RETURNING id',
  'UPDATE trips SET fare = 0 RETURNING id',
  'INSERT INTO trips VALUES (3) RETURNING id',
  'MERGE INTO trips USING (SELECT 1) s ON true WHEN MATCHED THEN DELETE RETURNING id',
)
const otherWrite = pick(
  'TRUNCATE trips',
  'DROP TABLE trips',
  'SELECT 1 INTO copy',
  'SELECT 1 INTO TEMP copy UNION SELECT 2',
  'CREATE TABLE copy AS SELECT 1',
  'DO $$ BEGIN DELETE FROM trips; END $$',
  'CALL wipe()',
  'EXECUTE prepared',
  'SET work_mem = 999',
  'SELECT id FROM trips FOR UPDATE',
)
const harmless = pick(
  '1',
  'abs(-2)',
  "length('drop')",
  'length($x$;delete$x$)',
  "length(E'\\';')",
  "length('\\')",
  '(1).abs',
)
const harmful = pick(
  'bump(1)',
  '"bump"(1)',
  'U&"b\\0075mp"(1)',
  'app.abs(1)',
  '(1).bump',
  '(1 === 1)::int',
  "nextval('ids')::int",
  "('ids'::regclass).nextval::int",
  "(SELECT s.nextval::int FROM unnest(ARRAY['ids'::regclass]) s)",
  '(SELECT g.bump FROM generate_series(1, 1) g)',
  '(SELECT g.bump FROM ROWS FROM (abs(1)) g(n))',
  '(SELECT g.bump FROM coalesce(1) g)',
  'lo_create(0)::int',
  "length(set_config('work_mem', '999', false))",
  "length(query_to_xml('SELECT bump(1)', true, true, '')::text)",
)

const { query } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    mostly(harmless, harmful),
    fill(
      ['%0 + %1', 'coalesce(%0, %1)', 'CASE WHEN %0 > 0 THEN %1 END', '(ARRAY[%0])[%1]', 'greatest(%0, %1)'],
      tie('value'),
      tie('value'),
    ),
    fill(['(SELECT count(*)::int FROM (%0) q)', '(EXISTS (%0))::int'], tie('query')),
  ),
  query: fc.oneof(
    { maxDepth: 2 },
    fill(
      [
        'SELECT %0',
        'VALUES (%0)',
        'SELECT id FROM trips WHERE id >= %0',
        'SELECT id FROM trips ORDER BY id + %0',
        'SELECT id FROM trips LIMIT %0',
        'SELECT count(*) FILTER (WHERE %0 > 0) FROM trips',
        'SELECT sum(id) OVER (PARTITION BY id + %0) FROM trips',
        'SELECT a.id FROM trips a JOIN trips b ON a.id = %0',
        'SELECT n FROM generate_series(1, %0) n',
        'SELECT id FROM trips TABLESAMPLE bernoulli (%0)',
        "SELECT n FROM json_table(to_jsonb(%0), '$' COLUMNS (n int PATH '$')) j",
      ],
      tie('value'),
    ),
    fill(['(%0) UNION (%1)', 'WITH w AS (%0) SELECT 1 FROM w, LATERAL (%1) l'], tie('query'), tie('query')),
    fill(['WITH w AS (%0) SELECT count(*) FROM w'], mostly(tie('query'), change)),
  ),
}))

const statement = fill(
  ['%0', '%0', '%0', 'EXPLAIN %0', 'EXPLAIN ANALYZE %0', 'EXPLAIN (ANALYSE true) %0', '/* SELECT */ %0', '-- x\r%0'],
  mostly(query, fc.oneof(change, otherWrite)),
)
const script = fill(
  ['%0', '%0', '%0; %1', '%0 -- ; %1', '%0 /* /* */ ; %1 */', "SELECT '\\'; %1 --'", 'SELECT $q$; %1 $q$', '%0;\n%1;'],
  statement,
  statement,
)
const noise = pick("'", '"', '$$', '--', '/*', '*/', '\\', ';', '\n', '\r', '\v', '\u00a0', 'E', '(', ')')

/** Queries that read, with writes mixed in at every depth. One in six has a stray token somewhere. */
export const generatedSql = mostly(
  script,
  fc
    .tuple(script, fc.nat(), noise)
    .map(([sql, at, token]) => sql.slice(0, at % sql.length) + token + sql.slice(at % sql.length)),
)
