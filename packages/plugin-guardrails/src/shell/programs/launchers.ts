import { programOf } from '../entries'
import type { Program } from '../reader'
import { literal, type Word } from '../word'

// These may run what their arguments hold, each with a syntax of its own.
const LAUNCHERS =
  /^(ssh|npx|pnpx|bunx|uvx|tmux|screen|gdb|valgrind|cross-env|dotenv|xvfb-run|unbuffer|chronic|proxychains4?|entr|g(timeout|xargs|env)|python[\d.]*|node|perl|ruby|php)$/
const LAUNCH_BY_SUBCOMMAND = /^(npm|pnpm|yarn|bun|bundle|uv|poetry|pipenv|conda|direnv|mise|docker|podman|kubectl)$/
const SUBCOMMANDS = /^(exec|run|x|dlx)$/

/** Looks for a denied command anywhere in the arguments. It catches a plain mention, and no more. */
const launcher: Program = (words, reader) => {
  const tokens = words.slice(1).flatMap(tokensOf)
  for (const [index, { value = '' }] of tokens.entries()) {
    if (!reader.policy.denies(programOf(value))) continue
    reader.spend(tokens.length)
    reader.policy.checkNotDenied(tokens.slice(index), reader.variables)
  }
}

const launcherBySubcommand: Program = (words, reader) => {
  const at = words.findIndex(({ value = '' }) => SUBCOMMANDS.test(value))
  if (at > 0) launcher(words.slice(at), reader)
}

function tokensOf(word: Word): Word[] {
  return word.value?.match(/[^\s;&|()[\]'"`,]+/g)?.map(literal) ?? [word]
}

export function launcherNamed(name: string): Program | undefined {
  if (LAUNCHERS.test(name)) return launcher
  return LAUNCH_BY_SUBCOMMAND.test(name) ? launcherBySubcommand : undefined
}
