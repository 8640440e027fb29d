import type { PlacedPiece } from '../engine/pieces.ts';
import { pieceOf, type World } from '../engine/world.ts';
import type { Question } from './decide.ts';
import { frameOf } from './lookahead/geometry.ts';
import { placeOfMove } from './lookahead/moves.ts';
import { positionOf } from './lookahead/position.ts';
import type { Choice } from './lookahead/search.ts';

/** A budget of nodes, so that one position always gets the same hint. */
const HINT_NODES = 60_000;

/** A hint is for the falling piece, so its plan leaves hold out. Null once the game has ended. */
export function hintQuestion(world: World): Question | null {
  if (world.state.phase !== 'playing') return null;
  return { position: positionOf(world), level: 'unbeatable', nodes: HINT_NODES, usesHold: false };
}

export function hintOf(world: World, choice: Choice | null): PlacedPiece | null {
  return choice && { kind: choice.kind, label: pieceOf(world).label, ...frameOf(placeOfMove(choice.move)) };
}
