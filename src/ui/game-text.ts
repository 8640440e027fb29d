import type { Options } from '../engine/options.ts';
import { isRankedByTime, MODES, type ModeName } from '../engine/rules/modes.ts';
import type { RulesName } from '../engine/rules/rule-sets.ts';
import type { Result } from '../engine/snapshot.ts';
import type { Best } from '../storage/records.ts';
import { shellText } from '../text/shell.ts';
import { formatNumber, formatTime } from './format.ts';

/** The rule sets that a menu offers. Versus alone is reached by a link, as a fourth would crowd a phone. */
export function menuRules(): Record<Exclude<RulesName, 'versus'>, string> {
  const { versus: _, ...offered } = shellText.value.rules;
  return offered;
}

export function titleOf({ rules, mode }: Pick<Options, 'rules' | 'mode'>): string {
  const names = shellText.value;
  return `${names.rules[rules]} · ${names.modes[mode]}`;
}

/** The figure that a mode is ranked by: a sprint's time, and any other game's score. */
export function formatResult(mode: ModeName, { time, score }: Pick<Best, 'time' | 'score'>): string {
  return isRankedByTime(mode) ? formatTime(time) : formatNumber(score);
}

/** That figure, or the lines of a sprint that is short of its goal. */
export function headlineOf({ mode, result }: { mode: ModeName; result: Result }): string {
  const isShort = isRankedByTime(mode) && result.phase !== 'finished';
  return isShort ? `${result.lines}/${MODES[mode].goalLines}` : formatResult(mode, result);
}
