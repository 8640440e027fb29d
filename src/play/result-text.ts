import type { ModeName } from '../engine/rules/modes.ts';
import type { Best } from '../storage/records.ts';
import { formatNumber, formatTime } from '../ui/format.ts';

/** The figure that a mode is judged by: a sprint's time, and any other game's score. */
export function formatResult(mode: ModeName, { time, score }: Pick<Best, 'time' | 'score'>): string {
  return mode === 'sprint' ? formatTime(time) : formatNumber(score);
}
