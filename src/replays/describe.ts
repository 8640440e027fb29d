import { MODES } from '../engine/rules/modes.ts';
import type { Summary } from '../library/game.ts';
import { formatNumber, formatTime } from '../ui/format.ts';
import { language } from '../ui/language.ts';
import { NAMES } from '../ui/names.ts';
import { TEXT } from './text.ts';

const STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;
const DATES = { en: new Intl.DateTimeFormat('en', STYLE), fr: new Intl.DateTimeFormat('fr', STYLE) };

export function titleOf({ rules, mode }: Pick<Summary, 'rules' | 'mode'>): string {
  const names = NAMES[language.get()];
  return `${names.rules[rules]} · ${names.modes[mode]}`;
}

export function dateOf(playedAt: number): string {
  return playedAt > 0 ? DATES[language.get()].format(playedAt) : TEXT[language.get()].undated;
}

/** What the game is judged by: a sprint's time, or its lines if it fell short, and otherwise the score. */
export function headlineOf({ mode, result }: Pick<Summary, 'mode' | 'result'>): string {
  if (mode !== 'sprint') return formatNumber(result.score);
  return result.phase === 'finished' ? formatTime(result.time) : `${result.lines}/${MODES.sprint.goalLines}`;
}
