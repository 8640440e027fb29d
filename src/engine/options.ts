import { type Fields, isRecord } from './format.ts';
import * as kind from './option-kinds.ts';
import { MODE_NAMES } from './rules/modes.ts';
import type { KickTable } from './rules/rule-set.ts';
import { RULE_SETS, RULES_NAMES } from './rules/rule-sets.ts';

export const KICK_TABLES: readonly KickTable[] = ['srs', 'srs+'];
export const PREFERENCES = ['neither', 'drop', 'side'] as const;
export const MAX_LEVEL = 9999;
export const MAX_GOAL = 1000;
export const MAX_QUEUE_PIECES = 100_000;

type Table = Record<string, kind.Option<unknown>>;
type ValuesOf<T extends Table> = { [Name in keyof T]: ReturnType<T[Name]['check']> };

const addedSwitch = { ...kind.flag(false), added: { version: 2, before: false, sparse: true } };

type AddedIn<T extends Table> = { [Name in keyof T]: T[Name] extends { added: object } ? Name : never }[keyof T];
type WrittenValuesOf<T extends Table> = Omit<ValuesOf<T>, AddedIn<T>> & Partial<ValuesOf<T>>;

/** The options under `handling`. None may share a name with one of OPTIONS. */
export const HANDLING_OPTIONS = {
  /** Milliseconds from a press to its first repeat. */
  das: kind.milliseconds(150),
  /** Milliseconds between sideways repeats. 0 slides to the wall at once. */
  arr: kind.milliseconds(33),
  /** Milliseconds between soft-drop rows. 0 falls to the stack at once. */
  softDrop: kind.milliseconds(33),
  /** How long a rotation or a new piece pauses the sideways repeat. */
  dasCut: kind.milliseconds(0),
  /** How long a hard drop is ignored after a piece locked by itself. */
  dropGuard: kind.milliseconds(100),
  /** Whether an instant slide stops for a gap in the floor (`drop`), or an instant fall for one in the wall (`side`). */
  prefer: { ...kind.choice(PREFERENCES, 'neither'), added: { version: 2, before: 'neither', sparse: true } },
  /** A held direction keeps its charge while the other is pressed over it. */
  keepDas: addedSwitch,
  /** A held soft drop ends with its piece. */
  softDropGuard: addedSwitch,
  /** A turn or a hold that is pressed in the countdown applies to the first piece. */
  countdownTaps: addedSwitch,
} satisfies Table;

/** A new option is one entry here or above, with `added`. Replays, links and logs then carry it. */
export const OPTIONS = {
  rules: kind.choice(RULES_NAMES, 'neon'),
  /** The same seed deals the same pieces. */
  seed: kind.integer(1),
  level: kind.integer(1, MAX_LEVEL),
  mode: kind.choice(MODE_NAMES, 'marathon'),
  /** Rows from top to bottom, resting on the floor: `.` empty, `#` grey, or one of IJLOSTZ. */
  board: kind.boardRows,
  /** Pieces to deal before the randomizer's. */
  queue: kind.pieceLetters(MAX_QUEUE_PIECES),
  /** The piece that starts in hold, or `''`. Ignored by a rule set without hold. */
  held: kind.pieceLetters(1),
  /** Ignored by neon and classic. Under versus, the default is `srs+`. */
  kicks: kind.choice(KICK_TABLES, 'srs'),
  handling: { initial: {}, check: (_, value, version) => resolveHandling(value, version) },
  /** A rotation or hold key that is already down applies when a piece appears. */
  initialActions: kind.flag(false),
  /** When false, a piece falls and locks only by the player's keys. */
  gravity: kind.flag(true),
  /** Lets `board` have full rows. They clear when the first piece locks, and count for nothing. */
  fullRows: { ...kind.flag(false), added: { version: 2, before: false } },
  /** The lines that finish a sprint. */
  sprintLines: { ...kind.integer(40, MAX_GOAL), added: { version: 2, before: 40, sparse: true } },
  /** The garbage rows that finish a cheese race. */
  cheeseRows: { ...kind.integer(18, MAX_GOAL), added: { version: 2, before: 18, sparse: true } },
} satisfies Table;

export type Handling = ValuesOf<typeof HANDLING_OPTIONS>;
export type Options = ValuesOf<typeof OPTIONS>;
/** The options that may change during a game. */
export type Tuning = Pick<Options, 'handling' | 'initialActions' | 'gravity'>;
export type GameOptions = Partial<Omit<Options, 'handling'>> & { handling?: Partial<Handling> };

function resolve<T extends Table>(table: T, prefix: string, given: unknown, version: number): ValuesOf<T> {
  if (!isRecord(given)) kind.refuse(prefix.slice(0, -1) || 'options', 'an object', given);
  const values = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  const unknown = [...values.keys()].find((name) => !Object.hasOwn(table, name));
  if (unknown !== undefined) {
    const problem = `there is no such option (there are ${Object.keys(table).join(', ')})`;
    throw new kind.OptionError(kind.shorten(prefix + unknown), problem);
  }
  const checked = Object.entries(table).map(([name, { added, check, initial }]) => {
    const fallback = added && version < (added.sparse ? Infinity : added.version) ? added.before : initial;
    return [name, check(prefix + name, values.has(name) ? values.get(name) : fallback, version)];
  });
  return Object.fromEntries(checked);
}

/** As a replay has them: an option that version 1 lacks may be left out. */
export type WrittenOptions = WrittenValuesOf<Omit<typeof OPTIONS, 'handling'>> & {
  handling: WrittenValuesOf<typeof HANDLING_OPTIONS>;
};

export function isFullRow(row: string): boolean {
  return !row.includes('.');
}

export function resolveHandling(handling: unknown, replayVersion = Infinity): Handling {
  return resolve(HANDLING_OPTIONS, 'handling.', handling, replayVersion);
}

/** A checked copy with every default filled in. An option added after `replayVersion` takes its value from before. */
export function resolveOptions(options: unknown = {}, replayVersion = Infinity): Options {
  const resolved = resolve(OPTIONS, '', options, replayVersion);
  if ((options as Fields).kicks === undefined)
    resolved.kicks = RULE_SETS[resolved.rules].defaultKicks ?? resolved.kicks;
  const full = resolved.board.findIndex(isFullRow);
  if (full >= 0 && !resolved.fullRows) throw new kind.OptionError('board', `row ${full + 1} is full`);
  return resolved;
}

export const DEFAULT_HANDLING: Readonly<Handling> = resolveHandling({});
/** Those that version 1 has, in the order of its log. */
export const HANDLING_TIMES = ['das', 'arr', 'softDrop', 'dasCut', 'dropGuard'] as const;
export const HANDLING_NAMES = Object.keys(HANDLING_OPTIONS) as (keyof Handling)[];

/** A checked copy, in the whole milliseconds that a replay can hold. */
export function tuningOf({ handling, initialActions, gravity }: Tuning): Tuning {
  return { handling: resolveHandling(handling), initialActions, gravity };
}

export function allOptions(): Table {
  return { ...OPTIONS, ...HANDLING_OPTIONS };
}

export function newestOptionsVersion(): number {
  return Math.max(...Object.values(allOptions()).map(({ added }) => added?.version ?? 1));
}

/** The oldest replay version that can hold these values, so that a game with nothing new opens in an old JF/So. */
export function versionNeededBy(options: Tuning): number {
  const values: Fields = { ...options, ...options.handling };
  const changed = Object.entries(allOptions()).filter(
    ([name, { added }]) => name in values && values[name] !== added?.before,
  );
  return Math.max(...changed.map(([, { added }]) => added?.version ?? 1));
}

/** A copy without the options that were added after this replay version, or that are sparse and as before. */
export function withoutLaterOptions<T extends Tuning>(version: number, options: T): T {
  const table = allOptions();
  function written(name: string, value: unknown): unknown {
    const added = table[name]?.added;
    return added && (added.version > version || (added.sparse && value === added.before)) ? undefined : value;
  }
  return JSON.parse(JSON.stringify(options, written));
}
