import { categoryOf, compareCategories } from '../../engine/rules/category.ts';
import { isRankedByTime } from '../../engine/rules/modes.ts';
import { isRanked } from '../../storage/records.ts';
import type { Summary } from '../../storage/replays/game.ts';
import type { ListedGame } from './listed-games.ts';

export interface Filter {
  rules: Summary['rules'] | 'all';
  /** A category, or `all`. */
  mode: string;
  /** `ended` is the newest, without those that were restarted or left. */
  order: 'newest' | 'ended' | 'best';
}

/** Races go by time and the rest by score, and each category is ranked apart. Practice and matches come last. */
function compareMerit(a: Summary, b: Summary): number {
  const counts = (game: Summary): number => Number(!game.assisted && !game.names && isRanked(game.mode, game.result));
  if (counts(a) !== counts(b)) return counts(b) - counts(a);
  if (compareCategories(a, b) !== 0) return compareCategories(a, b);
  if (!isRankedByTime(a.mode)) return b.result.score - a.result.score;
  const reached = ({ result }: Summary): number => -(result.cheeseLeft ?? -result.lines);
  return (counts(a) ? 0 : reached(b) - reached(a)) || a.result.time - b.result.time;
}

/** `games` come newest first. A match is under the rules `versus`, and in no mode. */
export function selectGames(games: readonly ListedGame[], { rules, mode, order }: Filter): ListedGame[] {
  const chosen = games.filter(
    (game) =>
      (rules === 'all' || game.rules === rules) && (mode === 'all' || (categoryOf(game) === mode && !game.names)),
  );
  if (order === 'ended') return chosen.filter(({ result }) => result.phase !== 'playing');
  return order === 'best' ? chosen.sort(compareMerit) : chosen;
}
