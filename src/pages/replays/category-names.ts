import { categoryOf, compareCategories, type SizedMode } from '../../engine/rules/category.ts';
import { categoryName, menuModes } from '../../ui/game-text.ts';

/** The plain modes, then the drills that are among `games`: each category with its name. */
export function categoryNames(games: readonly SizedMode[]): Record<string, string> {
  const distinct = [...new Map(games.map((game) => [categoryOf(game), game])).values()].sort(compareCategories);
  return { ...menuModes(), ...Object.fromEntries(distinct.map((game) => [categoryOf(game), categoryName(game)])) };
}
