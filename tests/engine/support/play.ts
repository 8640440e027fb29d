import { createGame } from '../../../src/engine/index.ts';

export const RULES = ['neon', 'classic', 'modern'];

export const modern = (options = {}) => createGame({ rules: 'modern', ...options });

/** Presses and releases each of the space-separated actions, at `timeMs` or now. */
export function tap(game, actions, timeMs = undefined) {
  for (const action of actions.split(' ').filter(Boolean)) {
    game.press(action, timeMs);
    game.release(action, timeMs);
  }
  return game;
}

/** Taps `actions`, then locks the piece straight below, in no time. */
export function drop(game, actions = '') {
  const { pieces } = tap(game, actions).snapshot();
  tap(game, 'hardDrop');
  while (game.snapshot().pieces === pieces) tap(game, 'softDrop');
  return game;
}

export function at(game, timeMs) {
  game.advanceTo(timeMs);
  return game;
}

export const cellsOf = (game) => game.snapshot().falling.cells;
export const textOf = (cells) => cells.map(([row, col]) => `(${row},${col})`).join('');
export const topOf = (game) => cellsOf(game)[0][0];
export const leftOf = (game) => Math.min(...cellsOf(game).map(([, col]) => col));
export const scoreOf = (game) => game.snapshot().score;
export const piecesOf = (game) => game.snapshot().pieces;
export const stackOf = (game) => game.snapshot().board.filter((row) => row !== '..........');
export const rows = (count, row) => new Array(count).fill(row);

/** Five of these clear two lines from a flat stack: where an O goes from the middle, in any rule set. */
const O_MOVES = ['left left left left', 'left left', '', 'right right', 'right right right right'];

/** Clears lines two at a time. The queue must hold five Os for every two. */
export function clearLines(game, lines) {
  for (let piece = 0; piece < lines * 2.5; piece++) drop(game, O_MOVES[piece % O_MOVES.length]);
  return game;
}

export function dealOf(options, count) {
  const game = createGame({ mode: 'zen', ...options });
  let kinds = '';
  while (kinds.length < count) {
    kinds += game.snapshot().falling.kind;
    drop(game);
  }
  return kinds;
}
