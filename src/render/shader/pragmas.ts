export interface Parameter {
  type: 'parameter';
  id: string;
  description: string;
  initial: number;
  min: number;
  max: number;
  step: number | null;
}

export interface ColorParameter {
  type: 'color';
  id: string;
  description: string;
  /** `#rrggbb`. */
  initial: string;
}

export type Tunable = Parameter | ColorParameter;

export interface Pragmas {
  tunables: Tunable[];
  /** How far a block shader draws beyond the block, in cells. */
  halo: number;
  /** The shader draws nothing that matters in a cell that holds a neighbour. */
  skipsCoveredHalo: boolean;
}

const DEFAULT_HALO = 0.4;

export function readPragmas(source: string): Pragmas {
  const pragmas: Pragmas = { tunables: [], halo: DEFAULT_HALO, skipsCoveredHalo: false };
  for (const [, name, rest] of source.matchAll(/^[ \t]*#[ \t]*pragma[ \t]+(\w+)(.*)$/gm)) {
    const [, id, description, tail] = /^\s+(\w+)\s+"([^"]*)"\s+(.*)$/.exec(rest) ?? [];
    if (name === 'halo') pragmas.halo = Number.parseFloat(rest);
    else if (name === 'skip_covered_halo') pragmas.skipsCoveredHalo = true;
    else if (name === 'color') pragmas.tunables.push({ type: 'color', id, description, initial: tail.slice(0, 7) });
    else if (name === 'parameter') {
      const [initial, min, max, step = null] = tail.split(/\s+/).map(Number);
      pragmas.tunables.push({ type: 'parameter', id, description, initial, min, max, step });
    }
  }
  return pragmas;
}
