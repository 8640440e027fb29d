import { attackPerMinute, versusScore } from '../engine/match/figures.ts';
import { piecesPerSecond } from '../engine/stats/stats.ts';
import { attackOf, type World } from '../engine/world.ts';
import { formatNumber } from './format.ts';

/** Each figure of a player, as text. */
export const FIGURES = {
  attack: (world: World) => formatNumber(attackOf(world).lines),
  apm: (world: World) => formatNumber(attackPerMinute(world), 1),
  pps: (world: World) => formatNumber(piecesPerSecond(world), 2),
  vs: (world: World) => formatNumber(versusScore(world), 1),
};

export const FIGURE_NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];
