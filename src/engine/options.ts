import { COLS, ROWS } from './pieces.ts';
import { MODE_NAMES, type ModeName } from './rules/modes.ts';
import type { KickTable } from './rules/rule-set.ts';
import { RULES_NAMES, type RulesName } from './rules/rule-sets.ts';

/** All in milliseconds. */
export interface Handling {
  /** From a press to its first repeat. */
  das: number;
  /** Between sideways repeats. 0 slides to the wall at once. */
  arr: number;
  /** Between soft-drop rows. 0 falls to the stack at once. */
  softDrop: number;
  /** How long a rotation or a new piece pauses the sideways repeat. */
  dasCut: number;
  /** How long a hard drop is ignored after a piece locked by itself. */
  dropGuard: number;
}

/** The options that may change during a game. */
export interface Tuning {
  handling: Handling;
  /** A rotation or hold key that is already down applies when a piece appears. */
  initialActions: boolean;
  /** When false, a piece falls and locks only by the player's keys. */
  gravity: boolean;
}

export interface Options extends Tuning {
  rules: RulesName;
  /** The same seed deals the same pieces. */
  seed: number;
  level: number;
  mode: ModeName;
  /** Rows from top to bottom, resting on the floor: `.` empty, `#` grey, or one of IJLOSTZ. */
  board: readonly string[];
  /** Pieces to deal before the randomizer's. */
  queue: string;
  /** The piece that starts in hold, or `''`. Ignored by a rule set without hold. */
  held: string;
  /** Ignored by a rule set other than modern. */
  kicks: KickTable;
}

export type GameOptions = Partial<Omit<Options, 'handling'>> & { handling?: Partial<Handling> };

export const DEFAULT_HANDLING: Readonly<Handling> = { das: 150, arr: 33, softDrop: 33, dasCut: 0, dropGuard: 100 };
export const HANDLING_NAMES = Object.keys(DEFAULT_HANDLING) as (keyof Handling)[];
export const KICK_TABLES: readonly KickTable[] = ['srs', 'srs+'];
export const MAX_LEVEL = 9999;
export const MAX_QUEUE_PIECES = 100_000;
export const MAX_HANDLING_MS = 1_000_000_000;
const SHOWN_CHARS = 40;

export class OptionError extends Error {
  readonly option: string;

  constructor(option: string, problem: string) {
    super(`Bad option "${option}": ${problem}`);
    this.name = 'OptionError';
    this.option = option;
  }
}

function shorten(text: string): string {
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text;
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const short = shorten(String(value));
  return typeof value === 'string' ? `"${short}"` : short;
}

function refuse(option: string, expected: string, value: unknown): never {
  throw new OptionError(option, `expected ${expected}, got ${show(value)}`);
}

/** Fills in the defaults, and refuses a key that has none: most likely a misspelling. */
function withDefaults<T extends object>(name: string, value: unknown, defaults: T): Record<keyof T, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(name, 'an object', value);
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [key] of given) {
    if (Object.hasOwn(defaults, key)) continue;
    const path = shorten(name === 'options' ? key : `${name}.${key}`);
    throw new OptionError(path, `there is no such option (there are ${Object.keys(defaults).join(', ')})`);
  }
  return { ...defaults, ...Object.fromEntries(given) };
}

function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const lower = typeof value === 'string' ? value.toLowerCase() : value;
  return choices.find((choice) => choice === lower) ?? refuse(name, `one of ${choices.join(', ')}`, value);
}

function flag(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

function seedOf(value: unknown): number {
  return Number.isSafeInteger(value) ? (value as number) + 0 : refuse('seed', 'an integer', value);
}

function levelOf(value: unknown): number {
  const isLevel = typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_LEVEL;
  return isLevel ? value : refuse('level', `an integer from 1 to ${MAX_LEVEL}`, value);
}

function lettersOf(name: string, value: unknown, most: number): string {
  if (typeof value !== 'string' || /[^ijlostz]/i.test(value)) refuse(name, 'letters from IJLOSTZ', value);
  if (value.length > most) refuse(name, `at most ${most} of IJLOSTZ`, value);
  return value.toUpperCase();
}

function boardOf(value: unknown): string[] {
  if (!Array.isArray(value)) refuse('board', 'a list of rows', value);
  if (value.length > ROWS) throw new OptionError('board', `expected at most ${ROWS} rows, got ${value.length}`);
  return Array.from(value, (row: unknown, index) => {
    if (typeof row !== 'string' || row.length !== COLS || /[^.#ijlostz]/i.test(row)) {
      refuse('board', `row ${index + 1} to be ${COLS} characters from .#IJLOSTZ`, row);
    }
    if (!row.includes('.')) throw new OptionError('board', `row ${index + 1} is full`);
    return row.toUpperCase();
  });
}

function handlingOf(value: unknown): Handling {
  const given = withDefaults('handling', value, DEFAULT_HANDLING);
  const handling = { ...DEFAULT_HANDLING };
  for (const name of HANDLING_NAMES) {
    const ms = given[name];
    if (typeof ms !== 'number' || !(ms >= 0 && ms <= MAX_HANDLING_MS)) {
      refuse(`handling.${name}`, `milliseconds from 0 to ${MAX_HANDLING_MS}`, ms);
    }
    handling[name] = Math.floor(ms) + 0;
  }
  return handling;
}

const DEFAULTS: Options = {
  rules: 'neon',
  seed: 1,
  level: 1,
  mode: 'marathon',
  board: [],
  queue: '',
  held: '',
  kicks: 'srs',
  handling: DEFAULT_HANDLING,
  initialActions: false,
  gravity: true,
};

/** Checks options from any source, and returns a copy with every default filled in. */
export function resolveOptions(options: unknown = {}): Options {
  const given = withDefaults('options', options, DEFAULTS);
  return {
    rules: oneOf('rules', given.rules, RULES_NAMES),
    seed: seedOf(given.seed),
    level: levelOf(given.level),
    mode: oneOf('mode', given.mode, MODE_NAMES),
    board: boardOf(given.board),
    queue: lettersOf('queue', given.queue, MAX_QUEUE_PIECES),
    held: lettersOf('held', given.held, 1),
    kicks: oneOf('kicks', given.kicks, KICK_TABLES),
    handling: handlingOf(given.handling),
    initialActions: flag('initialActions', given.initialActions),
    gravity: flag('gravity', given.gravity),
  };
}

/** A checked copy, in the whole milliseconds that a replay can hold. */
export function tuningOf({ handling, initialActions, gravity }: Tuning): Tuning {
  return { handling: handlingOf(handling), initialActions, gravity };
}
