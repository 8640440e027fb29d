#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from './usage-error.ts';

interface Command {
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

const HELP = `JF/So, a neon falling-block game.

Usage:
  jfso [--port N]      Serve the game on loopback and print its URL
  jfso host            Serve the game with online rooms; see jfso host --help
  jfso verify FILE     Play a replay, and check it against its recorded result
  jfso duel            Play the bot against itself, another bot or nobody; see jfso duel --help
  jfso bot             Run the bot as a bot-protocol program on stdio
  jfso render FILE...  Draw a shader, a look or a replay to a picture or a video; see jfso render --help
  jfso bench           Measure the renderer against its rivals; see jfso bench --help
  jfso --help          Show this text
  jfso --version       Show the version`;

const COMMANDS: Record<string, () => Promise<Command>> = {
  bench: () => import('./bench/bench.ts'),
  bot: () => import('./bot.ts'),
  duel: () => import('./duel.ts'),
  host: () => import('./host.ts'),
  render: () => import('./render/render.ts'),
  verify: () => import('./verify.ts'),
};

async function main(args: string[]): Promise<number> {
  const [first = '', ...rest] = args;
  if (Object.hasOwn(COMMANDS, first)) return (await COMMANDS[first]()).run(rest);
  if (args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (first === '--version' || first === '-v') console.log(manifest.version);
  else if (first === '' || first.startsWith('-')) return (await import('./serve.ts')).run(args);
  else throw new UsageError(`there is no command "${first}": see "jfso --help"`);
  return 0;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`jfso: ${message.split('\n')[0]}`);
  process.exitCode = error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS') ? 2 : 1;
}
