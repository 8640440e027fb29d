export interface Parameter {
  type: 'parameter';
  id: string;
  description: string;
  line: number;
  initial: number;
  /** A parameter whose `min` is its `max` is a heading. */
  min: number;
  max: number;
  step: number | null;
}

export interface ColorParameter {
  type: 'color';
  id: string;
  description: string;
  line: number;
  /** `#rrggbb`. */
  initial: string;
}

export type Tunable = Parameter | ColorParameter;
export type PragmaName = Tunable['type'] | 'halo' | 'bake' | 'bake_small';

/** Every pragma that is read here, so that a near miss can be pointed out. */
export const PRAGMA_NAMES = ['parameter', 'color', 'halo', 'skip_covered_halo', 'bake', 'bake_small'];

export interface Pragmas {
  /** An id may come twice. The first then counts. */
  tunables: Tunable[];
  /** How far a block shader draws beyond the block, in cells. */
  halo: number;
  /** The shader draws nothing that matters in a cell that holds a neighbour. */
  skipsCoveredHalo: boolean;
  /** Small blocks may be shaded once. The look stops changing at this age. Null unless the shader says so. */
  settlesInSeconds: number | null;
  /** A settled block may be copied. The look of these states changes until that age, and of the others never. */
  bake: { seconds: number; states: string[] } | null;
  /** Pragmas of ours that cannot be read. */
  faults: { name: PragmaName; line: number }[];
}

/** In the order of their values. */
export const STATE_NAMES = ['FALLING', 'LOCKED', 'GHOST', 'PREVIEW'];
const DEFAULT_HALO = 0.4;
export const MAX_HALO = 4;
export const MAX_SETTLING_SECONDS = 10;

/** Numbers as C spells them, up to the first word that is none. */
function numbersIn(text: string): number[] {
  const numbers = text.split(/\s+/).map((word) => Number(word.replace(/(\d|\.)f$/i, '$1') || Number.NaN));
  const end = numbers.findIndex((number) => !Number.isFinite(number));
  return end < 0 ? numbers : numbers.slice(0, end);
}

function tunableOf(type: Tunable['type'], rest: string, line: number): Tunable | null {
  const [, id, description, tail = ''] = /^(\w+)\s*"([^"]*)"\s*(.*)/.exec(rest) ?? [];
  if (type === 'color') {
    const digits = /^#([\da-f]{3}){1,2}\b/.exec(tail.toLowerCase())?.[0];
    if (!digits) return null;
    return { type, id, description, line, initial: digits.length === 4 ? digits.replace(/\w/g, '$&$&') : digits };
  }
  const [initial, from, to, step] = numbersIn(tail);
  if (to === undefined) return null;
  const [min, max] = from === to ? [to, to] : [Math.min(initial, from, to), Math.max(initial, from, to)];
  return { type, id, description, line, initial, min, max, step: step > 0 ? step : null };
}

/** It does not know of comments: an author's text goes through `plainGlsl` first. */
export function readPragmas(source: string): Pragmas {
  const pragmas: Pragmas = {
    tunables: [],
    halo: DEFAULT_HALO,
    skipsCoveredHalo: false,
    settlesInSeconds: null,
    bake: null,
    faults: [],
  };
  source.split('\n').forEach((text, index) => {
    const [, word, rest] = /^\s*#\s*pragma\s+(\w+)\s*(.*)/.exec(text) ?? [];
    const name = word?.toLowerCase();
    const line = index + 1;
    if (name === 'skip_covered_halo') pragmas.skipsCoveredHalo = true;
    if (name === 'halo') {
      const [halo] = numbersIn(rest);
      if (halo >= 0 && halo <= MAX_HALO) pragmas.halo = halo;
      else pragmas.faults.push({ name, line });
    }
    if (name === 'bake' && !/bake-/i.test(text)) {
      const [seconds] = numbersIn(rest);
      const states = rest
        .replace(/\/\/.*/, '')
        .toUpperCase()
        .split(/[\s,]+/)
        .slice(1)
        .filter(Boolean);
      const isValid =
        seconds >= 0 && seconds <= MAX_SETTLING_SECONDS && states.every((state) => STATE_NAMES.includes(state));
      if (isValid) pragmas.bake = { seconds, states: states.length > 0 ? states : STATE_NAMES };
      else pragmas.faults.push({ name, line });
    }
    if (name === 'bake_small') {
      const [seconds] = numbersIn(rest);
      if (seconds >= 0 && seconds <= MAX_SETTLING_SECONDS) pragmas.settlesInSeconds = seconds;
      else pragmas.faults.push({ name, line });
    }
    if (name === 'parameter' || name === 'color') {
      const tunable = tunableOf(name, rest, line);
      if (tunable) pragmas.tunables.push(tunable);
      else pragmas.faults.push({ name, line });
    }
  });
  return pragmas;
}
