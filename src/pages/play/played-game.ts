import type { GameOptions, Options } from '../../engine/options.ts';
import { isTimed } from '../../engine/rules/modes.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { type Stats, trackStats } from '../../engine/stats/stats.ts';
import { tallyOf, type World } from '../../engine/world.ts';
import type { Layout } from '../../render/layout.ts';
import type { Seat } from '../../session/seat.ts';
import type { Session } from '../../session/session.ts';
import type { Size } from '../../session/surface.ts';
import { type Best, beats, bestOf, isRanked, maxRecordLevel, type Records, withBest } from '../../storage/records.ts';
import type { Branch, Progress, Raced } from '../../storage/replays/game.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Margins } from './race/layout.ts';
import type { Rival } from './race/rival.ts';

/** A timed game that lost more than this share of its time to slow frames was played in slow motion. */
const MOST_LOST_SHARE = 0.01;
/** Enough for real interruptions of a timed game, and too few to plan it piece by piece. */
export const MAX_RECORD_PAUSES = 3;

/** A replay in a second well, beside the player's. */
export interface Race {
  readonly rival: Rival;
  readonly seat: Seat;
  layOut(size: Size, margins: Margins): Layout[];
  /** What Restart begins. `own` are the options of a game alone. */
  again(own: GameOptions): GameToPlay;
}

/** A game to play on, and what is known of its past. */
export interface GameToPlay extends Partial<Progress> {
  world: World;
  isAssisted?: boolean;
  race?: Race;
}

/** The player's board in a session, and what decides whether it sets a record. */
export interface PlayedGame {
  readonly session: Session;
  readonly world: World;
  readonly stats: Stats;
  /** The record when it began, unless another game has since set a better one. */
  readonly toBeat: Best | undefined;
  /** It used a set-up, undo, play-on or the bot. */
  isAssisted: boolean;
  /** How often it went on after a pause or a reload. */
  pauses: number;
  /** Only in practice. */
  readonly branch?: Branch;
  readonly raced?: Raced;
  /** A resumed race has none if the rival's replay has been deleted. */
  readonly race?: Race;
}

/** How a game stands with the records. `unranked` is a timed game cut short, or a game with no score. */
export type Standing =
  'record' | 'ranked' | 'unranked' | 'assisted' | 'high-level' | 'paused' | 'lagged' | 'same-pieces';

/** A marathon sets its record whenever it is left, so a resumed one may find its own score there. */
function recordToBeat({ world, isAssisted, toBeat }: GameToPlay, records: Records): Best | undefined {
  const { mode } = world.options;
  const result = resultOf(world);
  const best = bestOf(records, world.options);
  const mayBeItsOwn = best && !isAssisted && isRanked(mode, result) && !beats(mode, best, result);
  return mayBeItsOwn ? toBeat : best;
}

export function isSetUp({ board, queue, held, gravity }: Options): boolean {
  return board.length > 0 || queue !== '' || held !== '' || !gravity;
}

export function playedGame(game: GameToPlay, session: Session, records: Records): PlayedGame {
  const { world, stats, pauses = 0, branch, raced, race } = game;
  const isAssisted = game.isAssisted || isSetUp(world.options);
  return {
    session,
    world,
    stats: trackStats(world, stats),
    toBeat: recordToBeat(game, records),
    isAssisted,
    pauses,
    branch,
    raced,
    race,
  };
}

export function progressOf({ stats, session, pauses, toBeat, branch, raced }: PlayedGame): Progress {
  return { stats: { ...stats }, lostMs: session.lostMs, pauses, toBeat, branch, raced };
}

export function standingOf({ world, toBeat, isAssisted, pauses, session, raced }: PlayedGame): Standing {
  const { mode, level } = world.options;
  const result = resultOf(world);
  if (isAssisted) return 'assisted';
  if (!isRanked(mode, result)) return 'unranked';
  if (raced?.samePieces) return 'same-pieces';
  if (level > maxRecordLevel(world.rules)) return 'high-level';
  if (isTimed(mode) && pauses > MAX_RECORD_PAUSES) return 'paused';
  if (isTimed(mode) && session.lostMs > result.time * MOST_LOST_SHARE) return 'lagged';
  return beats(mode, result, toBeat) ? 'record' : 'ranked';
}

/** Whether it missed a condition of a record that its summary would not otherwise show. */
export function isUnfair(game: PlayedGame): boolean {
  return !['record', 'ranked', 'unranked', 'assisted'].includes(standingOf(game));
}

/** A game that practice copies from here. */
export function branchAt(world: World): Branch {
  return { timeMs: world.state.timeMs, entries: world.log.length, pieces: tallyOf(world).pieces };
}

/** Safe to call more than once: a marathon counts wherever it is left. */
export function saveRecord(game: PlayedGame, records: Saved<Records>): void {
  if (standingOf(game) !== 'record') return;
  const { time, score, lines, pieces } = resultOf(game.world);
  records.update((saved) => withBest(saved, game.world.options, { time, score, lines, pieces, playedAt: Date.now() }));
}
