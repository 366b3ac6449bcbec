// Fills each rule's default size limit with repetitive input, and prints the slowest inputs of each rule.

import { runInNewContext } from 'node:vm'
import type { ToolCallEvent } from '@org/agent-core'
import type { GuardrailRule } from '@org/plugin-guardrails'
import { pathRule } from '@org/plugin-guardrails/path'
import { shellRule } from '@org/plugin-guardrails/shell'
import { sqlRule } from '@org/plugin-guardrails/sql'
import { urlRule } from '@org/plugin-guardrails/url'

/** Shapes are separated by `¦`. In a shape, each `«…»` is repeated, all equally often, until the limit is reached. */
const SQL = `SELECT «(»1«)»¦SELECT «(»¦SELECT 1«+1»¦SELECT «- »1¦SELECT «NOT »1¦SELECT 1«,1»¦«SELECT 1;»¦«;»¦«/*»¦«/**/»¦«'»¦«"»
¦SELECT 1« UNION SELECT 1»¦SELECT «(SELECT »1«)»¦SELECT «abs(»1«)»¦SELECT «CASE WHEN »1¦SELECT 1 FROM t«,t»¦«\n»?¦«é»
¦SELECT 1 FROM t« JOIN t»¦SELECT «a.b,»1 FROM «abs(1) a,»t¦SELECT a«.a»¦SELECT 1 IN («1,»1)¦VALUES «(1),»(1)¦SELECT «?,»1
¦WITH «a AS (SELECT 1),»b AS (SELECT 1) SELECT 1¦SELECT x'«00»'¦SELECT «1»¦SELECT $«a::»¦SELECT «$a$ »¦SELECT ''«\n''»
¦SELECT 1«::int»¦CREATE TABLE t («a,»b)¦CREATE TABLE t (a «b »)¦INSERT INTO t («a,»b) VALUES (1)¦UPDATE t SET «a=1,»b=1
¦SELECT 1 FROM t« LEFT» JOIN u¦SELECT 1 FROM «a_data_»¦SELECT «1,»)¦SELECT 1 WINDOW «w AS (),»v AS ()¦«\ufeff»`

const SHELL = `ls «a »¦«ls;»¦«ls|»ls¦«ls&&»ls¦«env »ls¦«eval »ls¦«! »ls¦ls «'»¦ls «"»¦ls «\\»¦ls «\`»¦ls «$»¦ls «$a»¦ls «\${»¦ls «\${a}»
¦ls «{»¦ls «{a,»¦ls «{a,»«}»¦ls «{a,b}»¦ls {«a,»}¦ls {«a-»!}¦ls «[»¦ls «[a]»¦ls «[[:»¦ls «*»¦ls «@(a)»¦ls «@(\\)»¦ls «$[»¦ls «$[1]»¦ls «~»¦ls «$'»
¦ls "«a\\\n»"¦ls '«a\\\n»'¦ls «'a\\\nb' »¦ls «>a»¦«ls >src/a;»¦ls >src/«a/../»a¦cd src«&&ls>a»¦ls «<<a\n»¦ls <<a\n«$a\n»¦ls <<«a»\n«a\n»
¦ls <<a\n«\${»¦ls <<a\n«\`»¦«a=1 »ls¦«a=$a;»¦a=(«1 »)¦«a[»¦a«[1]»=1¦ls \${a:-«'»}¦ls \${a:-'«a»'}¦ls \${a:-«'a'»}¦ls \${a/«/»}¦ls \`«\\\\»\`
¦[[ «a && »a ]]¦[[ «! »a ]]¦[[ a =~ «[» ]]¦case a in «a|»a) ;; esac¦case a in «a) ;; »esac¦«if a; then »¦if a; then a; «elif a; then a; »fi
¦«f() »{ a; }¦for a in «$a »; do a; done¦ls $((«1+»1))¦«let a=1;»¦find «-exec »¦find «$a »¦find «-exec ls \\; »¦xargs «-Ia »ls «a »¦xargs «-Ia »«a»
¦xargs -Ia «a»¦env -«i» ls¦env «-i »ls¦env «a=1 »ls¦git «-C a »log¦git log «-n »¦git log -«a»¦git «a »¦git config «a»¦git -c log.«a»! log¦rm «-a »¦rm -«a»
¦sed «-e p »¦sed -«n»¦sed «-i »¦sed '«[»'¦awk '«"»'¦sort «-a »¦sort -«a»¦tar «a»¦printf %«1»¦printf «%»¦printf «%1» a¦test «$a »¦python «rm »¦python «git »
¦ssh «$a »¦sh «-o errexit »-c ls¦sh -c '«ls;»'¦eval «$'a'»¦eval "«$'»"¦export «a=1 »¦LANG=«utf» ls¦«A»=1 ls¦«PAGER=ls »ls¦source «1»a¦source «a/»¦«/»¦«#\n»`

/** These programs read up to 10,000 characters of script, so a line can hold ten. */
const SCRIPTS = `awk '«print»'¦awk '«print/»'¦awk '«print#»'¦awk '«(»'¦awk '«"\\»'¦awk '«\\"»'¦awk '«"/"»'¦awk '«@ »'¦awk '@«a»'¦awk 'system« »'
¦sed '/«[»'¦sed '/«[[:a»'¦sed '«:a;»'¦sed ':« »!'¦sed 'a«\\»'¦sed '«s/a/b/;»'`

/** Arithmetic and the commands with known output are read up to 1,000 characters. */
const SHORT = `ls $(grep -«c»! a)¦ls $(grep -«rl» a !)¦ls $(git log« -1» !)¦ls $(git log« -n 1» !)¦ls $(git rev-list« -n1» !)¦ls $(find« a» !)
¦ls $(find a« -name a» !)¦ls $(ls« a» !)¦ls $(git ls-files« a» !)¦ls $((«1+»1))¦ls $((«$#+»1))`

const PATH = '«keys/»¦«keys/»a.pem¦«a/»¦«../»¦«a/../»¦«/»¦none/«a»¦none/«a.»¦none/«1»¦«a»¦«e\u0301/»¦«a+»¦~«a»!'
const URLS =
  'http://«a.»¦http://a/«../»¦http://a/«%»¦http://«/»¦http://a/«é»¦http://«é»¦« »a¦http://a?«\t»¦http://«\\»«é»'

const on = { toolName: 'run', arg: 'text' }
const allow = 'ls cd env eval find xargs git sed awk sort tar printf test python ssh sh export source let grep a'.split(
  ' ',
)
const shells = [
  shellRule({ ...on, allow, writable: ['src'], allowScripts: ['*a*b'], shell: 'bash' }),
  shellRule({ ...on, deny: ['git push', 'rm -rf'] }),
]
const deny = ['.env', '**/keys/**/*.pem', '**/a/**/a/**/a/**/b', '*a*a*a*b', '*[0-9]*[0-9]*[0-9]*.{key,crt}']

function fill(shapes: string, maxChars: number, copies = 1): (readonly [shape: string, text: string])[] {
  return shapes.split(/\n?¦/).map((shape) => {
    const repeat = (count: number): string => shape.replace(/«(.*?)»/gs, (_, unit: string) => unit.repeat(count))
    const fixed = repeat(0).length
    const text = repeat(Math.floor((maxChars - fixed - 1) / (repeat(1).length - fixed)))
    return [shape, Array(copies).fill(text).join(';')]
  })
}

const RULES: Record<string, readonly [readonly GuardrailRule[], ReturnType<typeof fill>]> = {
  postgres: [[sqlRule({ ...on, denyTables: ['*a*b'] })], fill(SQL, 100_000)],
  sqlite: [[sqlRule({ ...on, dialect: 'sqlite', denyTables: ['*a*b'] })], fill(SQL, 100_000)],
  shell: [shells, [...fill(SHELL, 100_000), ...fill(SCRIPTS, 10_000, 10), ...fill(SHORT, 900, 40)]],
  path: [[pathRule({ ...on, root: '/', deny })], fill(PATH, 4096)],
  url: [[urlRule({ ...on, allowHosts: ['*.example.com'] })], fill(URLS, 100_000)],
}

const call = { agent: {} } as ToolCallEvent
for (const [name, [rules, inputs]] of Object.entries(RULES)) {
  const times: (readonly [ms: number, shape: string])[] = []
  for (const { condition } of rules) {
    await condition?.({ text: 'a' }, call)
    for (const [shape, text] of inputs) {
      const before = process.cpuUsage()
      // The time-out fails the run at a shell check that does not end.
      await runInNewContext('check()', { check: () => condition?.({ text }, call) }, { timeout: 30_000 })
      const { user, system } = process.cpuUsage(before)
      times.push([(user + system) / 1000, shape])
    }
  }
  console.log(`${name}: ${inputs.length} inputs`)
  for (const [ms, shape] of times.sort(([a], [b]) => b - a).slice(0, 3)) {
    console.log(`${ms.toFixed(0).padStart(8)} ms of CPU  ${JSON.stringify(shape)}`)
  }
}
console.log(`peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`)
