import { parseArgs } from 'node:util';
import { ReplayError } from '../engine/replay/error.ts';
import { runAtOnce } from '../engine/replay/job.ts';
import { readLog } from '../engine/replay/log-codec.ts';
import { playLog } from '../engine/replay/playback.ts';
import { type Replay, startReplay } from '../engine/replay/replay.ts';
import { type Result, resultOf } from '../engine/snapshot.ts';
import { checkLogs, MAX_REPLAY_BYTES, mismatchesOf, readReplayFile } from '../storage/replays/replay-file.ts';
import { readBytes } from './read-file.ts';
import { UsageError } from './usage-error.ts';

const HELP = `Usage: jfso verify FILE

Plays a replay with no browser, and prints its result.
Exits with 0 if that is the recorded result, 1 if it is not, and 2 if the file cannot be read.`;

function play(replay: Replay): Result {
  const world = startReplay(replay);
  for (const _ of playLog(world, readLog(replay.log), replay.result.time)) world.log.length = 0;
  return resultOf(world);
}

function verify(bytes: Uint8Array): number {
  const game = readReplayFile(bytes);
  runAtOnce(checkLogs([game]));
  const { replay, assisted } = game;
  const played = play(replay);
  const mismatches = mismatchesOf(replay, played);
  const { rules, mode, seed } = replay.options;
  console.log(`${rules} ${mode}, seed ${seed}${assisted ? ', assisted' : ''}`);
  for (const [field, value] of Object.entries(played)) {
    const claim = mismatches.includes(field as keyof Result) && replay.result[field as keyof Result];
    console.log(
      `${field.padEnd(7)}${value}${field === 'time' ? ' ms' : ''}${claim === false ? '' : ` (recorded: ${claim})`}`,
    );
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
