import { createLogPacker } from '../../../engine/replay/log-codec.ts';
import { replayOf } from '../../../engine/replay/replay.ts';
import { listen } from '../../../engine/world.ts';
import { PAGE_CHARS, reportDatabaseError } from '../../../storage/replays/database.ts';
import { type NotedReplay, type Summary, summaryOf } from '../../../storage/replays/game.ts';
import { isWorthKeeping, saveProgress } from '../../../storage/replays/unfinished.ts';
import { forgetUnstored, keepUnstored, storeUnstored, unstoredGames } from '../../../storage/replays/unstored.ts';
import { isUnfair, type PlayedGame, progressOf } from '../played-game.ts';
import type { Unlock } from './game-lock.ts';

/** The end mark of a packed log, which the next entry replaces. */
const UNSETTLED_CHARS = 2;

/** A game's place in the library. A resumed game and an undone one keep theirs. */
export interface Identity {
  id: string;
  playedAt: number;
  lock: Promise<Unlock>;
}

export interface Recorder {
  readonly game: PlayedGame;
  readonly identity: Identity;
  /** Saves in a task of its own, so that no frame and no key waits for it. */
  saveSoon(): void;
  /** A game that is abandoned is no longer offered back. Never rejects. */
  save(isAbandoned?: boolean): Promise<void>;
  stop(): void;
}

/** Stores a game after every piece. Each save packs only the new entries, and writes only the log's last page. */
export function startRecorder(game: PlayedGame, identity: Identity): Recorder {
  const { world } = game;
  const { id, playedAt } = identity;
  const packer = createLogPacker();
  let packed = 0;
  let storedPages = 0;
  let storedLogVersion = world.state.logVersion;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function read(page = 0): NotedReplay {
    packer.add(world.log.slice(packed));
    packed = world.log.length;
    return {
      replay: replayOf(world, packer.text(page * PAGE_CHARS)),
      playedAt,
      assisted: game.isAssisted,
      imported: false,
      unfair: isUnfair(game) || undefined,
    };
  }

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function summarize(noted: NotedReplay, isAbandoned: boolean): Summary {
    const { result } = noted.replay;
    const hasBegun = result.time > 0 || result.pieces > 0 || noted.assisted;
    const isOpen = hasBegun && !isAbandoned && result.phase === 'playing';
    const unfinished = isOpen ? { ...progressOf(game), savedAt: Date.now() } : undefined;
    const unplayed = game.branch && result.pieces <= game.branch.pieces;
    return { ...summaryOf(id, noted), played: result, stats: { ...game.stats }, unplayed, unfinished };
  }

  function keepInMemory(isAbandoned: boolean): void {
    const whole = read();
    const summary = summarize(whole, isAbandoned);
    if (isWorthKeeping(summary) && !summary.unplayed)
      keepUnstored({ summary, game: whole, store: () => saveProgress(summary, whole.replay, 0) });
    else forgetUnstored(id);
  }

  async function save(isAbandoned = false): Promise<void> {
    cancel();
    // Otherwise a retry could write an older state over this one.
    if (unstoredGames.peek().has(id)) keepInMemory(isAbandoned);
    // The version is in the header, which is written only with the first page.
    if (storedLogVersion !== world.state.logVersion) storedPages = 0;
    storedLogVersion = world.state.logVersion;
    const firstPage = storedPages;
    const noted = read(firstPage);
    storedPages += Math.floor(Math.max(noted.replay.log.length - UNSETTLED_CHARS, 0) / PAGE_CHARS);
    try {
      const isWhole = await saveProgress(summarize(noted, isAbandoned), noted.replay, firstPage);
      if (!isWhole) {
        storedPages = 0;
        return await save(isAbandoned);
      }
      forgetUnstored(id);
      storeUnstored();
    } catch (error) {
      storedPages = 0;
      keepInMemory(isAbandoned);
      reportDatabaseError(error);
    }
  }

  function saveSoon(): void {
    timer ??= setTimeout(save);
  }

  const stopListening = listen(world, ({ type }) => type === 'locked' && saveSoon());
  return {
    game,
    identity,
    save,
    saveSoon,
    stop() {
      stopListening();
      cancel();
    },
  };
}
