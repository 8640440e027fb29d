export interface Mode {
  readonly goalLines: number;
  readonly limitMs: number;
  readonly levelsUp: boolean;
  /** Whether a top-out empties the board rather than end the game. */
  readonly endless: boolean;
}

export const MODES = {
  marathon: { goalLines: Infinity, limitMs: Infinity, levelsUp: true, endless: false },
  sprint: { goalLines: 40, limitMs: Infinity, levelsUp: false, endless: false },
  ultra: { goalLines: Infinity, limitMs: 120_000, levelsUp: true, endless: false },
  zen: { goalLines: Infinity, limitMs: Infinity, levelsUp: false, endless: true },
} as const satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];
