import { type Fields, isRecord } from '../format.ts';
import { OptionError, refuse, shorten } from '../option-kinds.ts';
import { type GameOptions, OPTIONS, type Options, resolveOptions } from '../options.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const MAX_HANDICAP = 1000;
/** The most rounds that a series may be played to. */
export const MAX_FIRST_TO = 15;
const GAME_OPTIONS = ['handling', 'kicks', 'initialActions', 'gravity', 'board', 'queue', 'held'] as const;

export interface PlayerOptions extends Pick<GameOptions, (typeof GAME_OPTIONS)[number]> {
  /** The percentage of their attack that counts, 100 by default. */
  handicap?: number;
}

export interface MatchOptions {
  /** The same seed gives the same pieces, holes and targets. */
  seed?: number;
  /** 2 to 8. */
  players: readonly PlayerOptions[];
}

/** All that one player's board needs. */
export interface SeatOptions {
  readonly game: Options;
  readonly handicap: number;
}

function checkNames(prefix: string, given: unknown, names: readonly string[]): asserts given is Fields {
  if (!isRecord(given)) refuse(prefix.slice(0, -1) || 'options', 'an object', given);
  const unknown = Object.keys(given).find((name) => given[name] !== undefined && !names.includes(name));
  if (unknown === undefined) return;
  throw new OptionError(prefix + shorten(unknown), `there is no such option (there are ${names.join(', ')})`);
}

function resolvePlayer(given: unknown, prefix: string, seed: number): SeatOptions {
  checkNames(prefix, given, [...GAME_OPTIONS, 'handicap']);
  const { handicap = 100, ...own } = given;
  if (typeof handicap !== 'number' || !Number.isInteger(handicap) || handicap < 0 || handicap > MAX_HANDICAP) {
    refuse(`${prefix}handicap`, `a whole percentage from 0 to ${MAX_HANDICAP}`, handicap);
  }
  try {
    return { game: resolveOptions({ ...own, rules: 'versus', seed }), handicap: handicap + 0 };
  } catch (error) {
    throw error instanceof OptionError ? new OptionError(prefix + error.option, error.problem, error.expected) : error;
  }
}

/** Throws an OptionError that names a bad option, such as `players[1].handling.arr`. */
export function resolveMatchOptions(given: unknown = {}): SeatOptions[] {
  checkNames('', given, ['seed', 'players']);
  const { players, seed = OPTIONS.seed.initial } = given;
  const wanted = `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} players`;
  if (!Array.isArray(players)) refuse('players', wanted, players);
  if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) refuse('players', wanted, players.length);
  const checkedSeed = OPTIONS.seed.check('seed', seed, Infinity);
  return Array.from(players, (player, index) => resolvePlayer(player, `players[${index}].`, checkedSeed));
}

/** What to give for a player to get these options again. */
export function playerOptionsOf({ game, handicap }: SeatOptions): PlayerOptions {
  return { ...Object.fromEntries(GAME_OPTIONS.map((name) => [name, game[name]])), handicap };
}
