import { advanceTo, applyEntry } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import { OptionError, type Options, resolveOptions } from '../options.ts';
import { RULES_REVISION } from '../rules/rule-sets.ts';
import { type Result, resultOf } from '../snapshot.ts';
import { startWorld } from '../start.ts';
import type { World } from '../world.ts';
import { ReplayError } from './error.ts';
import { packLog, unpackLog } from './log-codec.ts';

export const REPLAY_FORMAT = 'jfso-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_HOURS = 48;
/** About fifty hours at three pieces a second. */
export const MAX_LOG_CHARS = 8_000_000;

/** The JSON value of a replay file. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  version: number;
  /** The revision of the rules that it was played under. */
  revision: number;
  options: Options;
  result: Result;
  log: string;
}

/** A replay that has been checked, with its log unpacked. */
export interface Recording {
  replay: Replay;
  entries: LogEntry[];
}

export function replayOf(world: World, packedLog: string = packLog(world.log)): Replay {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    revision: RULES_REVISION,
    options: structuredClone(world.options),
    result: resultOf(world),
    log: packedLog,
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function damaged(problem: string): never {
  throw new ReplayError('damaged', `The replay is damaged: ${problem}.`);
}

function countOf(record: Record<string, unknown>, name: string): number {
  const value = record[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= 0
    ? value
    : damaged(`"${name}" is not a whole number`);
}

function versionOf(record: Record<string, unknown>, name: string, newest: number): number {
  const version = countOf(record, name);
  if (version === 0) damaged(`there is no ${name} 0`);
  if (version <= newest) return version;
  throw new ReplayError(
    'newer',
    `The replay is from a newer JF/So: its ${name} is ${version}, and this one reads ${newest}.`,
  );
}

function missingKey(whole: object, given: object): string | undefined {
  return Object.keys(whole).find((key) => (given as Record<string, unknown>)[key] === undefined);
}

function readOptions(value: unknown): Options {
  if (!isRecord(value)) damaged('it has no "options"');
  try {
    const options = resolveOptions(value);
    // A default in its place would play another game.
    const missing = missingKey(options, value) ?? missingKey(options.handling, value.handling as object);
    return missing ? damaged(`it lacks the option "${missing}"`) : options;
  } catch (error) {
    if (error instanceof OptionError) damaged(error.message);
    throw error;
  }
}

function readResult(value: unknown): Result {
  if (!isRecord(value)) damaged('it has no "result"');
  const { phase } = value;
  if (phase !== 'playing' && phase !== 'over' && phase !== 'finished') damaged('its "phase" is unknown');
  const time = countOf(value, 'time');
  if (time > MAX_REPLAY_HOURS * 3_600_000) {
    throw new ReplayError('too-large', `The replay is too long: the limit is ${MAX_REPLAY_HOURS} hours.`);
  }
  const [score, level, lines, pieces] = ['score', 'level', 'lines', 'pieces'].map((name) => countOf(value, name));
  return { phase, time, score, level, lines, pieces };
}

/** Checks a value from any source, all but the inside of its log. Throws a ReplayError that names the fault. */
export function checkReplay(value: unknown): Replay {
  if (!isRecord(value) || value.format !== REPLAY_FORMAT) {
    throw new ReplayError('not-replay', `This is not a JF/So replay: it has no "format": "${REPLAY_FORMAT}".`);
  }
  const version = versionOf(value, 'version', REPLAY_VERSION);
  const revision = versionOf(value, 'revision', RULES_REVISION);
  const options = readOptions(value.options);
  const result = readResult(value.result);
  const { log } = value;
  if (typeof log !== 'string') damaged('it has no "log"');
  if (log.length > MAX_LOG_CHARS) {
    throw new ReplayError(
      'too-large',
      `The replay is too large: the limit for its log is ${MAX_LOG_CHARS} characters.`,
    );
  }
  return { format: REPLAY_FORMAT, version, revision, options, result, log };
}

/** Checks a value and unpacks its log, without playing it. */
export function readReplay(value: unknown): Recording {
  const replay = checkReplay(value);
  return { replay, entries: unpackLog(replay.log) };
}

/** Plays up to the recorded time. Entries that claim to come later never happen. */
export function playRecording({ replay, entries }: Recording): World {
  const world = startWorld(replay.options);
  for (const entry of entries) {
    if (entry.time > replay.result.time) break;
    applyEntry(world, entry);
  }
  advanceTo(world, replay.result.time);
  return world;
}
