export type { Action } from './actions.ts';
export { createGame, type Game, playReplay } from './game.ts';
export type { GameOptions } from './options.ts';
export type { Replay } from './replay/replay.ts';
export type { Snapshot } from './snapshot.ts';
