import { MAX_GOAL, OPTIONS, type Options } from '../options.ts';
import { MODE_NAMES, MODES, type SizeOption } from './modes.ts';

/** A game's options, its replay's or its summary. A size that is left out is the default. */
export type SizedMode = Pick<Options, 'mode'> & Partial<Pick<Options, SizeOption>>;

/** A sprint's lines or a cheese race's rows. Other modes have no size. */
export function sizeOf(game: SizedMode): number | undefined {
  const option = MODES[game.mode].sizeOption;
  return option && (game[option] ?? OPTIONS[option].initial);
}

/** Games are ranked only within a category: `marathon`, `cheese-18`, `sprint-20`. 40 lines is plain `sprint`. */
export function categoryOf(game: SizedMode): string {
  const size = sizeOf(game);
  const isPlain = !size || (MODES[game.mode].sizeOption === 'sprintLines' && size === OPTIONS.sprintLines.initial);
  return isPlain ? game.mode : `${game.mode}-${size}`;
}

/** The options that play a category. Undefined for text that names none, such as a later version's. */
export function readCategory(category: string): SizedMode | undefined {
  const [name, digits] = category.split('-');
  const mode = MODE_NAMES.find((one) => one === name);
  if (!mode) return undefined;
  const option = MODES[mode].sizeOption;
  const size = Math.min(Math.max(Math.floor(Number(digits)), 1), MAX_GOAL);
  const game = option && size ? { mode, [option]: size } : { mode };
  return categoryOf(game) === category ? game : undefined;
}

/** The mode and its size, without the game's other options. */
export function sizedModeOf(game: SizedMode): SizedMode {
  return readCategory(categoryOf(game)) as SizedMode;
}

/** The order of the menus: by mode, then by size. */
export function compareCategories(a: SizedMode, b: SizedMode): number {
  return MODE_NAMES.indexOf(a.mode) - MODE_NAMES.indexOf(b.mode) || (sizeOf(a) ?? 0) - (sizeOf(b) ?? 0);
}
