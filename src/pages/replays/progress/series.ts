import { compareCategories } from '../../../engine/rules/category.ts';
import { isRankedByTime, type ModeName } from '../../../engine/rules/modes.ts';
import { RULES_NAMES } from '../../../engine/rules/rule-sets.ts';
import { type Best, beats, type Category, isRanked, keyOf } from '../../../storage/records.ts';
import type { ListedGame } from '../listed-games.ts';

export const METRICS = ['result', 'pace', 'keys', 'faults'] as const;
export type Metric = (typeof METRICS)[number];

/** By the number of games shown, how many each average takes in. */
const WINDOWS = [
  { upTo: 20, games: 5 },
  { upTo: 200, games: 10 },
  { upTo: 2000, games: 50 },
  { upTo: Infinity, games: 200 },
];

/** The games of one rule set and category. */
export interface Group {
  key: string;
  category: Category;
  /** Those that could have set a record, oldest first. */
  games: ListedGame[];
  leftOut: number;
}

/** A game, its figure, and the average and the best as they stood after it. */
export interface Point {
  game: ListedGame;
  value: number;
  average: number;
  best: number;
}

function counts({ mode, result, assisted, imported, unfair, check }: ListedGame): boolean {
  return !assisted && !imported && !unfair && check !== 'unplayable' && isRanked(mode, result);
}

/** `games` come newest first. The groups are in the order of the menus, and matches are in none. */
export function groupGames(games: readonly ListedGame[]): Group[] {
  const groups = new Map<string, Group>();
  for (const game of games.toReversed()) {
    if (game.names) continue;
    const key = keyOf(game);
    const group = groups.get(key) ?? { key, category: game, games: [], leftOut: 0 };
    groups.set(key, group);
    if (counts(game)) group.games.push(game);
    else group.leftOut++;
  }
  const placeOf = ({ category }: Group): number => RULES_NAMES.indexOf(category.rules);
  return [...groups.values()].sort((a, b) => placeOf(a) - placeOf(b) || compareCategories(a.category, b.category));
}

export function isLowerBetter(metric: Metric, mode: ModeName): boolean {
  return metric === 'result' ? isRankedByTime(mode) : metric !== 'pace';
}

function resultFigure(mode: ModeName, { time, score }: Pick<Best, 'time' | 'score'>): number {
  return isRankedByTime(mode) ? time : score;
}

/** Faults are per hundred pieces. Not finite if the game has not been measured, or has nothing to divide by. */
function figureOf(metric: Metric, { mode, result, stats }: ListedGame): number {
  if (metric === 'result') return resultFigure(mode, result);
  if (metric === 'pace') return (result.pieces * 1000) / result.time;
  if (!stats) return Number.NaN;
  return (metric === 'keys' ? stats.keys : stats.faults * 100) / result.pieces;
}

export function windowFor(shown: number): number {
  return (WINDOWS.find(({ upTo }) => shown <= upTo) as (typeof WINDOWS)[number]).games;
}

/** Whether a game is better than the record, and so cannot have counted: it was unfair, or the record was cleared. */
export function isAboveRecord({ mode, result }: ListedGame, record: Best | undefined): boolean {
  return record !== undefined && beats(mode, result, record);
}

/** A point for each game that has the figure. The best result follows the `record`, even if its replay is deleted. */
export function seriesOf(games: readonly ListedGame[], metric: Metric, window: number, record?: Best): Point[] {
  const points: Point[] = [];
  let sum = 0;
  let best = Number.NaN;
  for (const game of games) {
    const value = figureOf(metric, game);
    if (!Number.isFinite(value)) continue;
    const better = isLowerBetter(metric, game.mode) ? Math.min : Math.max;
    if (metric === 'result' && record && game.playedAt > record.playedAt) best = resultFigure(game.mode, record);
    else if (metric !== 'result' || !isAboveRecord(game, record))
      best = Number.isNaN(best) ? value : better(best, value);
    sum += value - (points[points.length - window]?.value ?? 0);
    // Rounding must not leave a run of zeros just below zero.
    points.push({ game, value, best, average: Math.max(sum, 0) / Math.min(points.length + 1, window) });
  }
  return points;
}
