import { parseArgs } from 'node:util';
import type { Fields } from '../engine/format.ts';
import { matchReplayOf, playMatchLog, startMatchReplay } from '../engine/match/replay.ts';
import { ReplayError } from '../engine/replay/error.ts';
import { runAtOnce } from '../engine/replay/job.ts';
import { readLog } from '../engine/replay/log-codec.ts';
import { playLog } from '../engine/replay/playback.ts';
import { type Replay, startReplay } from '../engine/replay/replay.ts';
import { categoryOf } from '../engine/rules/category.ts';
import { type Result, resultOf } from '../engine/snapshot.ts';
import { isMatch, type NotedMatch, type NotedReplay } from '../storage/replays/game.ts';
import { figuresOf } from '../storage/replays/match-file.ts';
import { checkLogs, readRecordingFile } from '../storage/replays/recording-file.ts';
import { MAX_REPLAY_BYTES } from '../storage/replays/replay-file.ts';
import { readBytes } from './read-file.ts';
import { UsageError } from './usage-error.ts';

const HELP = `Usage: jfso verify FILE

Plays the replay of a game or a match with no browser, and prints its result.
Exits with 0 if that is the recorded result, 1 if it is not, and 2 if the file cannot be read.`;

function play(replay: Replay): Result {
  const world = startReplay(replay);
  for (const _ of playLog(world, readLog(replay.log), replay.result.time)) world.log.length = 0;
  return resultOf(world);
}

interface Report {
  title: string;
  claimed: Fields;
  played: Fields;
}

function reportOnGame({ replay }: NotedReplay): Report {
  const { rules, seed } = replay.options;
  return {
    title: `${rules} ${categoryOf(replay.options)}, seed ${seed}`,
    claimed: { ...replay.result },
    played: { ...play(replay) },
  };
}

function reportOnMatch({ replay }: NotedMatch): Report {
  const round = startMatchReplay(replay);
  runAtOnce(playMatchLog(round, replay));
  const title = `match of ${replay.players.length}, seed ${replay.players[0].game.options.seed}`;
  return { title, claimed: figuresOf(replay), played: figuresOf(matchReplayOf(round)) };
}

function verify(bytes: Uint8Array): number {
  const game = readRecordingFile(bytes);
  runAtOnce(checkLogs([game]));
  const { title, claimed, played } = isMatch(game) ? reportOnMatch(game) : reportOnGame(game);
  const fields = Object.keys(played);
  const mismatches = fields.filter((field) => played[field] !== claimed[field]);
  const width = Math.max(...fields.map(({ length }) => length)) + 1;
  console.log(`${title}${game.assisted ? ', assisted' : ''}`);
  for (const field of fields) {
    const claim = mismatches.includes(field) ? ` (recorded: ${claimed[field]})` : '';
    console.log(`${field.padEnd(width)}${played[field]}${field.endsWith('time') ? ' ms' : ''}${claim}`);
  }
  console.log(
    mismatches.length > 0 ? `Mismatch in ${mismatches.join(', ')}.` : 'Verified: this is the recorded result.',
  );
  return mismatches.length > 0 ? 1 : 0;
}

export async function run(args: string[]): Promise<number> {
  const options = { help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (positionals.length !== 1) throw new UsageError('verify takes one file: jfso verify FILE');
  const [path] = positionals;
  try {
    return verify(await readBytes(path, MAX_REPLAY_BYTES));
  } catch (error) {
    throw error instanceof ReplayError ? new UsageError(`${path}: ${error.message}`) : error;
  }
}
