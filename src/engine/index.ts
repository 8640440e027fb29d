export type { Action } from './actions.ts';
export { createGame, type Game, playReplay } from './game.ts';
export { createMatch, type Match, playMatch } from './match/match.ts';
export type { MatchOptions, PlayerOptions } from './match/options.ts';
export type { MatchReplay } from './match/replay.ts';
export type { MatchSnapshot } from './match/snapshot.ts';
export type { GameOptions } from './options.ts';
export type { Replay } from './replay/replay.ts';
export type { Snapshot } from './snapshot.ts';
