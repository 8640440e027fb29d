/** When a game ends, and how it is ranked. Code asks for these fields, and never for a mode's name. */
export interface Mode {
  readonly goalLines: number;
  readonly limitMs: number;
  readonly levelsUp: boolean;
  /** Whether a top-out empties the board rather than end the game. */
  readonly endless: boolean;
  /** The shortest time wins, or the highest score. */
  readonly rankedBy: 'time' | 'score';
}

const PLAIN: Mode = { goalLines: Infinity, limitMs: Infinity, levelsUp: true, endless: false, rankedBy: 'score' };

/** Each also needs a name and a description in `text/`. The menus follow the order of the names there. */
export const MODES = {
  marathon: PLAIN,
  sprint: { ...PLAIN, goalLines: 40, levelsUp: false, rankedBy: 'time' },
  ultra: { ...PLAIN, limitMs: 120_000 },
  zen: { ...PLAIN, levelsUp: false, endless: true },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** Whether it is played against the clock, to a goal or a time limit. */
export function isTimed(mode: ModeName): boolean {
  return MODES[mode].goalLines < Infinity || MODES[mode].limitMs < Infinity;
}

export function isRankedByTime(mode: ModeName): boolean {
  return MODES[mode].rankedBy === 'time';
}
