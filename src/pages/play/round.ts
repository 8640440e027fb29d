import { isTimed } from '../../engine/rules/modes.ts';
import { resultOf } from '../../engine/snapshot.ts';
import { type Stats, trackStats } from '../../engine/stats/stats.ts';
import type { World } from '../../engine/world.ts';
import { createLiveGame, type LiveGame } from '../../session/live-game.ts';
import { type Best, beats, bestOf, isRanked, type Records, withBest } from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';

/** A timed game that lost more than this share of its time to slow frames was played in slow motion. */
const MOST_LOST_SHARE = 0.01;

/** A game to play on, and what is known of its past. */
export interface Handover {
  world: World;
  stats?: Stats;
  /** Wall time that slow frames have kept out of it so far. */
  lostMs?: number;
  isAssisted?: boolean;
}

/** One game of the player's. */
export interface Round {
  readonly world: World;
  readonly live: LiveGame;
  readonly stats: Stats;
  /** The record when it came on screen. */
  readonly toBeat: Best | undefined;
  /** It used a set-up, undo, play-on or the bot. */
  isAssisted: boolean;
  lostMs(): number;
}

/** How a round stands with the records. `unranked` is a timed game cut short, or a game with no score. */
export type Standing = 'record' | 'ranked' | 'unranked' | 'assisted' | 'lagged';

export function createRound({ world, stats, lostMs = 0, isAssisted = false }: Handover, records: Records): Round {
  const { board, queue, held, gravity } = world.options;
  const live = createLiveGame(world);
  return {
    world,
    live,
    stats: trackStats(world, stats),
    toBeat: bestOf(records, world.options),
    isAssisted: isAssisted || board.length > 0 || queue !== '' || held !== '' || !gravity,
    lostMs: () => lostMs + live.clock.lostMs,
  };
}

export function standingOf({ world, toBeat, isAssisted, lostMs }: Round): Standing {
  const { mode } = world.options;
  const result = resultOf(world);
  if (isAssisted) return 'assisted';
  if (!isRanked(mode, result)) return 'unranked';
  if (isTimed(mode) && lostMs() > result.time * MOST_LOST_SHARE) return 'lagged';
  return beats(mode, result, toBeat) ? 'record' : 'ranked';
}

/** Safe to call more than once: a marathon counts wherever it is left. */
export function keepRecord(round: Round, records: Saved<Records>): void {
  if (standingOf(round) !== 'record') return;
  const { time, score, lines, pieces } = resultOf(round.world);
  records.update((saved) => withBest(saved, round.world.options, { time, score, lines, pieces, playedAt: Date.now() }));
}
