import { placeOf } from '../../../bot/lookahead/geometry.ts';
import { moveOf, SPIN_NAMES } from '../../../bot/lookahead/moves.ts';
import { positionOf } from '../../../bot/lookahead/position.ts';
import { aimsOf, type PlayedMove } from '../../../bot/rate-move.ts';
import { noMoves } from '../../../engine/components/player.ts';
import type { PlacedPiece } from '../../../engine/pieces.ts';
import type { Job } from '../../../engine/replay/job.ts';
import { isFault, type Route, shortestRoute } from '../../../engine/stats/finesse.ts';
import { countMoves } from '../../../engine/stats/moves.ts';
import { listen, tallyOf } from '../../../engine/world.ts';
import { playByPiece, type ReplayPlayer } from '../../../session/replay-player.ts';

/** Nearly three hours at two pieces a second. Each piece's position is held in memory. */
const MAX_REVIEWED_PIECES = 20_000;
/** A slow piece takes so many times the median of those around it, and at least so much longer. */
const SLOW = { neighbours: 15, times: 2.5, extraMs: 400 };
/** The stack that a finished game leaves behind costs nothing, so its last pieces are not rated. */
const UNRATED_AT_FINISH = 5;

export interface PlayedPiece {
  /** How many pieces of this board, and of all boards, had locked when its turn began. */
  readonly number: number;
  readonly moment: number;
  readonly startMs: number;
  readonly tookMs: number;
  readonly placed: PlacedPiece;
  /** What the bot is to rate. */
  move: PlayedMove | null;
  fault?: { presses: number; route: Route };
  /** If it was slow, the time that the pieces around it took. */
  usualMs?: number;
}

function noteSlowPieces(pieces: PlayedPiece[]): void {
  pieces.forEach((piece, index) => {
    const around = pieces.slice(Math.max(index - SLOW.neighbours, 0), index + SLOW.neighbours + 1);
    const usualMs = around.map(({ tookMs }) => tookMs).sort((a, b) => a - b)[(around.length - 1) >> 1];
    if (piece.tookMs >= Math.max(usualMs * SLOW.times, usualMs + SLOW.extraMs)) piece.usualMs = usualMs;
  });
}

/** Plays the replay once more, and notes how each piece of one board was played. */
export function* listPlayedPieces(player: ReplayPlayer, seat: number): Job<PlayedPiece[]> {
  const boards = player.boardsAt(0, 0);
  const world = boards.worlds[seat];
  const { rules, mode, state } = world;
  const aims = aimsOf(world);
  const moves = noMoves();
  const pieces: PlayedPiece[] = [];
  const beginTurn = () => ({
    number: pieces.length,
    moment: boards.worlds.reduce((sum, one) => sum + tallyOf(one).pieces, 0),
    startMs: state.timeMs,
    position: positionOf(world),
    fault: undefined as PlayedPiece['fault'],
  });
  let turn = beginTurn();

  function noteFault(piece: PlacedPiece): void {
    turn.fault ??= { presses: moves.count, route: shortestRoute(rules, piece, moves.has180) ?? [] };
  }

  listen(world, (event) => {
    if (event.type === 'faulted') noteFault(event.piece);
    if (event.type === 'locked') {
      const { piece: placed, spin } = event;
      if (!mode.retriesFaults && isFault(rules, moves, placed, spin)) noteFault(placed);
      const { position, ...begun } = turn;
      const move = moveOf(placeOf(placed.turn, placed.row, placed.col), SPIN_NAMES.indexOf(spin));
      const played = { kind: placed.kind, move };
      pieces.push({ ...begun, tookMs: state.timeMs - begun.startMs, placed, move: { position, played, aims } });
      turn = beginTurn();
    }
    countMoves(moves, event, world);
  });
  yield* playByPiece(player, boards, () => pieces.length >= MAX_REVIEWED_PIECES);
  if (state.phase === 'finished') for (const piece of pieces.slice(-UNRATED_AT_FINISH)) piece.move = null;
  noteSlowPieces(pieces);
  return pieces;
}
