export type SizeOption = 'sprintLines' | 'cheeseRows';

/** When a game ends, and how it is ranked. Code asks for these fields, and never for a mode's name. */
export interface Mode {
  readonly goalLines: number;
  readonly limitMs: number;
  readonly levelsUp: boolean;
  /** Whether a top-out empties the board rather than end the game. */
  readonly endless: boolean;
  /** The shortest time wins, or the highest score. */
  readonly rankedBy: 'time' | 'score';
  /** The option that says how long it is. */
  readonly sizeOption?: SizeOption;
  /** Whether a piece that took needless presses starts again, rather than lock. */
  readonly retriesFaults?: boolean;
  /** The first replay version that has it, if that is not 1. */
  readonly replayVersion?: number;
}

const PLAIN: Mode = { goalLines: Infinity, limitMs: Infinity, levelsUp: true, endless: false, rankedBy: 'score' };
const BY_TIME: Mode = { ...PLAIN, levelsUp: false, rankedBy: 'time' };

/** Each also needs a name and a description in `text/`. The menus follow the order of the names there. */
export const MODES = {
  marathon: PLAIN,
  sprint: { ...BY_TIME, sizeOption: 'sprintLines' },
  ultra: { ...PLAIN, limitMs: 120_000 },
  zen: { ...PLAIN, levelsUp: false, endless: true },
  cheese: { ...BY_TIME, sizeOption: 'cheeseRows', replayVersion: 2 },
  finesse: { ...BY_TIME, goalLines: 40, retriesFaults: true, replayVersion: 2 },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** The mode that these options play, with a sprint's own goal. */
export function modeOf({ mode, sprintLines }: { mode: ModeName; sprintLines: number }): Mode {
  return MODES[mode].sizeOption === 'sprintLines' ? { ...MODES[mode], goalLines: sprintLines } : MODES[mode];
}

/** Whether it is played against the clock, to a goal or a time limit. */
export function isTimed(mode: ModeName): boolean {
  return isRankedByTime(mode) || MODES[mode].limitMs < Infinity;
}

export function isRankedByTime(mode: ModeName): boolean {
  return MODES[mode].rankedBy === 'time';
}
