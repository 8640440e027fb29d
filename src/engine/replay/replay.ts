import { type Fields, type Format, isRecord, readFormat, versionFault } from '../format.ts';
import { OptionError } from '../option-kinds.ts';
import {
  newestOptionsVersion,
  type Options,
  resolveOptions,
  versionNeededBy,
  type WrittenOptions,
  withoutLaterOptions,
} from '../options.ts';
import { MODES } from '../rules/modes.ts';
import { REVISIONS, RULE_SETS } from '../rules/rule-sets.ts';
import { type Result, resultOf } from '../snapshot.ts';
import { startWorld } from '../start.ts';
import type { World } from '../world.ts';
import { ReplayError } from './error.ts';
import { packLog } from './log-codec.ts';

const NAME = 'jfso-replay';
export const MAX_REPLAY_HOURS = 48;
/** About fifty hours at three pieces a second. */
export const MAX_LOG_CHARS = 8_000_000;

/** The JSON value of a replay file. */
export interface Replay {
  format: typeof NAME;
  version: number;
  /** The revision of the rules that it was played under. */
  revision: number;
  options: WrittenOptions;
  result: Result;
  log: string;
}

export const REPLAY_FORMAT: Format<Replay> = {
  name: NAME,
  migrations: {},
  get version() {
    return Math.max(layoutVersion(), newestOptionsVersion());
  },
  schema: checkFields,
};

/** A replay is written with the oldest version that holds its options and its log, but none before the last migration. */
function layoutVersion(): number {
  return Math.max(1, ...Object.keys(REPLAY_FORMAT.migrations ?? {}).map(Number));
}

function assemble(revision: number, options: Options, result: Result, log: string, logVersion: number): Replay {
  const version = Math.max(
    logVersion,
    layoutVersion(),
    versionNeededBy(options),
    RULE_SETS[options.rules].replayVersion ?? 1,
    MODES[options.mode].replayVersion ?? 1,
  );
  return { format: NAME, version, revision, options: withoutLaterOptions(version, options), result, log };
}

export function replayOf(world: World, packedLog: string = packLog(world.log)): Replay {
  return assemble(world.state.revision, world.options, resultOf(world), packedLog, world.state.logVersion);
}

/** A replay's game at time 0, with the rules and the options that it was played under. */
export function startReplay({ options, revision, version }: Replay): World {
  return startWorld(resolveOptions(options, version), revision);
}

export function damaged(problem: string, field?: string): never {
  throw new ReplayError('damaged', `The replay is damaged: ${problem}.`, { field });
}

export function countOf(record: Fields, name: string): number {
  const value = record[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= 0
    ? value
    : damaged(`"${name}" is not a whole number`, name);
}

export function refuseVersion(record: Fields, name: 'version' | 'revision', newest: number): never {
  const version = countOf(record, name);
  if (version === 0) damaged(`there is no ${name} 0`, name);
  const message = `The replay is from a newer JF/So: its ${name} is ${version}, and this one reads ${newest}.`;
  throw new ReplayError('newer', message);
}

function missingKey(whole: object, given: object): string | undefined {
  return Object.keys(whole).find((key) => (given as Fields)[key] === undefined);
}

function readOptions(value: unknown, version: number): Options {
  if (!isRecord(value)) damaged('it has no "options"', 'options');
  try {
    const options = resolveOptions(value, version);
    const required = withoutLaterOptions(version, options);
    // A default in its place would play another game.
    const missing = missingKey(required, value) ?? missingKey(required.handling, value.handling as object);
    return missing ? damaged(`it lacks the option "${missing}"`, missing) : options;
  } catch (error) {
    if (error instanceof OptionError) damaged(error.message, error.option);
    throw error;
  }
}

function readResult(value: unknown, { mode }: Options): Result {
  if (!isRecord(value)) damaged('it has no "result"', 'result');
  const { phase } = value;
  if (phase !== 'playing' && phase !== 'over' && phase !== 'finished') damaged('its "phase" is unknown', 'phase');
  const time = countOf(value, 'time');
  if (time > MAX_REPLAY_HOURS * 3_600_000) {
    const limit = { most: MAX_REPLAY_HOURS, unit: 'hours' } as const;
    throw new ReplayError('too-large', `The replay is too long: the limit is ${limit.most} hours.`, { limit });
  }
  const [score, level, lines, pieces] = ['score', 'level', 'lines', 'pieces'].map((name) => countOf(value, name));
  const cheese = MODES[mode].sizeOption === 'cheeseRows' && { cheeseLeft: countOf(value, 'cheeseLeft') };
  return { phase, time, score, level, lines, pieces, ...cheese };
}

function checkFields(value: Fields, version: number): Replay {
  if (versionFault(value.revision, REVISIONS.length)) refuseVersion(value, 'revision', REVISIONS.length);
  const options = readOptions(value.options, version);
  const result = readResult(value.result, options);
  const { log } = value;
  if (typeof log !== 'string') damaged('it has no "log"', 'log');
  if (log.length <= MAX_LOG_CHARS) return assemble(value.revision as number, options, result, log, version);
  const limit = { most: MAX_LOG_CHARS, unit: 'characters' } as const;
  throw new ReplayError('too-large', `The replay is too large: the limit for its log is ${limit.most} characters.`, {
    limit,
  });
}

/** Checks a value from any source, all but the inside of its log. Throws a ReplayError that names the fault. */
export function checkReplay(value: unknown): Replay {
  const reading = readFormat(REPLAY_FORMAT, value);
  if (!reading.fault) return reading.value;
  if (reading.fault === 'other-format') {
    throw new ReplayError('not-replay', `This is not a JF/So replay: it has no "format": "${NAME}".`);
  }
  if (reading.fault !== 'damaged') refuseVersion(value as Fields, 'version', REPLAY_FORMAT.version);
  throw reading.cause instanceof ReplayError ? reading.cause : damaged(String(reading.cause));
}
