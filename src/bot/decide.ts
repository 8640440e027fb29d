import { createRandom, nextBelow } from '../engine/random.ts';
import { RULE_SETS } from '../engine/rules/rule-sets.ts';
import type { BotLevel } from './levels.ts';
import { frameOf } from './lookahead/geometry.ts';
import { placeOfMove } from './lookahead/moves.ts';
import type { Position } from './lookahead/position.ts';
import { type Choice, type Style, search } from './lookahead/search.ts';
import { ATTACK_WEIGHTS, QUAD_WEIGHTS, SURVIVAL_WEIGHTS } from './lookahead/weights.ts';

interface Skill extends Style {
  nodes: number;
  /** Of a hundred pieces, how many go to its second or third choice, and how many land a column from their aim. */
  oversights: number;
  misdrops: number;
}

const PLAIN = { weights: SURVIVAL_WEIGHTS, seesSpins: false, usesHold: true };
export const FULL_STYLE: Style = { weights: ATTACK_WEIGHTS, seesSpins: true, usesHold: true, depth: Infinity };

const SKILLS: Record<BotLevel, Skill> = {
  beginner: { ...PLAIN, usesHold: false, depth: 1, nodes: 100, oversights: 25, misdrops: 12 },
  casual: { ...PLAIN, depth: 1, nodes: 100, oversights: 14, misdrops: 6 },
  skilled: { ...PLAIN, weights: QUAD_WEIGHTS, depth: 2, nodes: 400, oversights: 8, misdrops: 5 },
  expert: { ...FULL_STYLE, depth: 3, nodes: 1000, oversights: 2, misdrops: 1 },
  master: { ...FULL_STYLE, depth: 5, nodes: 4000, oversights: 0, misdrops: 0 },
  unbeatable: { ...FULL_STYLE, nodes: 150_000, oversights: 0, misdrops: 0 },
};

/** Plain data, so that a worker can be sent it. */
export interface Question {
  position: Position;
  level: BotLevel;
  /** The longest that it may think. */
  ms?: number;
  /** In place of the level's own budget. */
  nodes?: number;
  /** False plans as if there were no hold. */
  usesHold?: boolean;
  /** Decides the mistakes. */
  seed?: number;
}

/** The move that one tap too many or too few gives: the same turn, in the next column, on top of the stack. */
function misdropOf(choices: readonly Choice[], cols: number): Choice | undefined {
  const aim = frameOf(placeOfMove(choices[0].move));
  const frames = choices.map((choice) => ({ choice, ...frameOf(placeOfMove(choice.move)) }));
  return frames
    .filter(({ choice, turn, col }) => choice.kind === choices[0].kind && turn === aim.turn && col === aim.col + cols)
    .sort((one, other) => one.row - other.row)[0]?.choice;
}

/** The move that a level plays, mistakes included. Null if the piece has none. */
export function decide(question: Question, now?: () => number): Choice | null {
  const { position, level, ms, nodes, usesHold = true, seed = 0 } = question;
  const skill = SKILLS[level];
  const weights = RULE_SETS[position.rules].bonuses && !position.playsForLines ? skill.weights : SURVIVAL_WEIGHTS;
  const style = { ...skill, weights, usesHold: usesHold && skill.usesHold };
  const choices = search(position, style, { nodes: nodes ?? skill.nodes, ms }, now);
  if (choices.length === 0) return null;
  const random = createRandom(seed);
  const roll = nextBelow(random, 100);
  const either = nextBelow(random, 2);
  if (roll < skill.misdrops) return misdropOf(choices, either * 2 - 1) ?? choices[0];
  if (roll >= skill.misdrops + skill.oversights) return choices[0];
  // S, Z, I and O cover the same cells in several turns, which score alike.
  const others = choices.filter(({ score }, index) => index > 0 && score !== choices[index - 1].score);
  return others[either] ?? choices[0];
}
