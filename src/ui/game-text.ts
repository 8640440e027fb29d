import { categoryOf, type SizedMode, sizeOf } from '../engine/rules/category.ts';
import { isRankedByTime, MODES, type ModeName } from '../engine/rules/modes.ts';
import type { RulesName } from '../engine/rules/rule-sets.ts';
import type { Result } from '../engine/snapshot.ts';
import { type Best, type Category, drillBestOf, type Records } from '../storage/records.ts';
import { shellText } from '../text/shell.ts';
import { formatNumber, formatTime } from './format.ts';

/** The rule sets that a menu offers. Versus alone is reached by a link, as a fourth would crowd a phone. */
export function menuRules(): Record<Exclude<RulesName, 'versus'>, string> {
  const { versus: _, ...offered } = shellText.value.rules;
  return offered;
}

/** The modes that the ready screen offers. The others are among the drills. */
export function menuModes(): Record<Exclude<ModeName, 'cheese' | 'finesse'>, string> {
  const { cheese: _, finesse: __, ...offered } = shellText.value.modes;
  return offered;
}

/** A game's mode and size, such as "Cheese 18". A sprint of 40 lines is plain "Sprint". */
export function categoryName(game: SizedMode): string {
  const name = shellText.value.modes[game.mode];
  return categoryOf(game) === game.mode ? name : `${name}\u00a0${formatNumber(sizeOf(game) ?? 0)}`;
}

export function titleOf(game: Category): string {
  return `${shellText.value.rules[game.rules]} · ${categoryName(game)}`;
}

/** The figure that a mode is ranked by: a race's time, and any other game's score. */
export function formatResult(mode: ModeName, { time, score }: Pick<Best, 'time' | 'score'>): string {
  return isRankedByTime(mode) ? formatTime(time) : formatNumber(score);
}

/** That figure, or how far a race has come that is short of its goal. */
export function headlineOf({ result, ...game }: SizedMode & { result: Result }): string {
  if (!isRankedByTime(game.mode) || result.phase === 'finished') return formatResult(game.mode, result);
  const goal = sizeOf(game) ?? MODES[game.mode].goalLines;
  return `${result.cheeseLeft === undefined ? result.lines : goal - result.cheeseLeft}/${goal}`;
}

/** An opener's best time, or the longest streak of perfect clears. */
export function formatDrillBest(records: Records, recordName: string): string | undefined {
  const best = drillBestOf(records, recordName);
  return best && (best.wins === 'lowest' ? formatTime : formatNumber)(best.value);
}
