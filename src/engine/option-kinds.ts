import { COLS, ROWS } from './pieces.ts';

export const MAX_HANDLING_MS = 1_000_000_000;
const SHOWN_CHARS = 40;

export interface Option<T> {
  readonly initial: T;
  /** Returns a checked copy, or throws an OptionError. */
  check(name: string, value: unknown, replayVersion: number): T;
  /**
   * For an option that version 1 lacked: the replay version that brought it, and how games played until then.
   * One that joined a version already in use is `sparse`: a replay has it only where it differs from `before`.
   */
  readonly added?: { version: number; before: T & (string | number | boolean); sparse?: boolean };
  /** Its text in a link, of letters, digits, `_` and `-`. By default, a number's digits, `0` or `1`, or the string. */
  readonly link?: { write(value: T): string; read(text: string): unknown };
}

/** What a refused value should have been, for a page to put in its own language. */
export type Expected =
  | { kind: 'choice'; choices: readonly string[] }
  | { kind: 'integer'; most?: number }
  | { kind: 'letters' | 'rows'; most: number }
  | { kind: 'row'; row: number };

export class OptionError extends Error {
  readonly option: string;
  readonly problem: string;
  readonly expected?: Expected;

  constructor(option: string, problem: string, expected?: Expected) {
    super(`Bad option "${option}": ${problem}`);
    this.name = 'OptionError';
    this.option = option;
    this.problem = problem;
    this.expected = expected;
  }
}

export function shorten(text: string): string {
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text;
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const short = shorten(String(value));
  return typeof value === 'string' ? `"${short}"` : short;
}

export function refuse(option: string, wanted: string, value: unknown, expected?: Expected): never {
  throw new OptionError(option, `expected ${wanted}, got ${show(value)}`, expected);
}

export const choice = <T extends string>(choices: readonly T[], initial: NoInfer<T>): Option<T> => ({
  initial,
  check(name, value) {
    const lower = typeof value === 'string' ? value.toLowerCase() : value;
    return (
      choices.find((one) => one.toLowerCase() === lower) ??
      refuse(name, `one of ${choices.join(', ')}`, value, { kind: 'choice', choices })
    );
  },
  link: { write: (value) => value.replace('+', 'plus'), read: (text) => text.replace('plus', '+') },
});

export const flag = (initial: boolean): Option<boolean> => ({
  initial,
  check: (name, value) => (typeof value === 'boolean' ? value : refuse(name, 'true or false', value)),
});

/** From 1 to `most`, or any integer if there is no `most`. */
export const integer = (initial: number, most?: number): Option<number> => ({
  initial,
  check(name, value) {
    const isInteger = typeof value === 'number' && Number.isSafeInteger(value);
    if (isInteger && (!most || (value >= 1 && value <= most))) return value + 0;
    refuse(name, most ? `an integer from 1 to ${most}` : 'an integer', value, { kind: 'integer', most });
  },
});

export const milliseconds = (initial: number): Option<number> => ({
  initial,
  check(name, value) {
    if (typeof value === 'number' && value >= 0 && value <= MAX_HANDLING_MS) return Math.floor(value) + 0;
    refuse(name, `milliseconds from 0 to ${MAX_HANDLING_MS}`, value);
  },
});

export const pieceLetters = (most: number): Option<string> => ({
  initial: '',
  check(name, value) {
    const expected = { kind: 'letters', most } as const;
    if (typeof value !== 'string' || /[^ijlostz]/i.test(value)) refuse(name, 'letters from IJLOSTZ', value, expected);
    return value.length > most ? refuse(name, `at most ${most} of IJLOSTZ`, value, expected) : value.toUpperCase();
  },
});

export const boardRows: Option<readonly string[]> = {
  initial: [],
  check(name, value) {
    if (!Array.isArray(value)) refuse(name, 'a list of rows', value);
    if (value.length > ROWS)
      throw new OptionError(name, `expected at most ${ROWS} rows, got ${value.length}`, { kind: 'rows', most: ROWS });
    return Array.from(value, (row: unknown, index) => {
      if (typeof row !== 'string' || row.length !== COLS || /[^.#ijlostz]/i.test(row)) {
        refuse(name, `row ${index + 1} to be ${COLS} characters from .#IJLOSTZ`, row, { kind: 'row', row: index + 1 });
      }
      return row.toUpperCase();
    });
  },
  link: {
    write: (rows) => rows.join('-').replaceAll('.', '_').replaceAll('#', 'x'),
    read: (text) => text.replaceAll('_', '.').replaceAll('x', '#').split('-').filter(Boolean),
  },
};
