import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { frameOf } from '../../../bot/lookahead/geometry.ts';
import { placeOfMove } from '../../../bot/lookahead/moves.ts';
import type { Rating } from '../../../bot/rate-move.ts';
import type { PlacedPiece } from '../../../engine/pieces.ts';
import { tallyOf } from '../../../engine/world.ts';
import { onChange, stopAll } from '../../../input/listen.ts';
import { type BotThread, startBotThread } from '../../../session/bot-thread.ts';
import type { ReplayPlayer } from '../../../session/replay-player.ts';
import { runInSlices } from '../../../session/slices.ts';
import { reviewText } from '../../../text/review.ts';
import { notify } from '../../../ui/notices.tsx';
import { listPlayedPieces, type PlayedPiece } from './played-pieces.ts';

export const MARK_KINDS = ['placement', 'fault', 'slow'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** Each batch of ratings has the marks listed again, so a longer game has larger batches and not more. */
const BATCHES = { most: 50, leastPieces: 16 };
/** Of a game with many mistakes, only the worst are marked. */
const WORST = { share: 0.1, atLeast: 5 };

export interface Mark {
  readonly piece: PlayedPiece;
  readonly kinds: readonly MarkKind[];
  readonly flaw: Rating['flaw'];
  /** Where the bot would have played. A piece that is only a finesse fault has none. */
  readonly hint: PlacedPiece | null;
}

/** The marks of one board of a replay. */
export interface Review {
  readonly seat: Signal<number>;
  /** Leaving out `placement` cancels the rating, which goes on when it is back. */
  readonly shownKinds: Signal<readonly MarkKind[]>;
  readonly counts: ReadonlySignal<Record<MarkKind, number>>;
  /** Those of the kinds that are shown, in order. */
  readonly marks: ReadonlySignal<readonly Mark[]>;
  /** The share of the pieces that the bot has rated. */
  readonly rated: ReadonlySignal<number>;
  /** The mark of the piece in play, while the replay is paused. */
  readonly current: ReadonlySignal<Mark | undefined>;
  /** Pauses at the next mark or the previous one, going round at the ends. */
  go(direction: 1 | -1): void;
  /** Returns the way to stop. */
  start(): () => void;
}

function marksOf(pieces: readonly PlayedPiece[], ratings: readonly (Rating | null)[]): Mark[] {
  const mistakes = ratings.filter((rating) => rating?.flaw) as Rating[];
  const most = Math.max(WORST.atLeast, pieces.length * WORST.share);
  const worst = new Set<unknown>(mistakes.sort((a, b) => b.loss - a.loss).slice(0, most));
  return pieces.flatMap((piece, index) => {
    const rating = ratings[index];
    const has = { placement: worst.has(rating), fault: piece.fault, slow: piece.usualMs !== undefined };
    const kinds = MARK_KINDS.filter((kind) => has[kind]);
    if (kinds.length === 0) return [];
    const best = rating?.best;
    const hint = best ? { ...piece.placed, kind: best.kind, ...frameOf(placeOfMove(best.move)) } : null;
    return { piece, kinds, flaw: rating?.flaw ?? null, hint };
  });
}

export function createReview(player: ReplayPlayer, startThread = startBotThread): Review {
  const seat = signal(0);
  const shownKinds = signal<readonly MarkKind[]>(MARK_KINDS);
  const pieces = signal<readonly PlayedPiece[] | null>(null);
  const ratings = signal<readonly (Rating | null)[]>([]);
  const all = computed(() => marksOf(pieces.value ?? [], ratings.value));
  const marks = computed(() =>
    all.value.flatMap((mark) => {
      const kinds = mark.kinds.filter((kind) => shownKinds.value.includes(kind));
      return kinds.length > 0 ? { ...mark, kinds, hint: `${kinds}` === 'fault' ? null : mark.hint } : [];
    }),
  );
  const rated = computed(() =>
    !pieces.value ? 0 : pieces.value.length ? ratings.value.length / pieces.value.length : 1,
  );
  const pieceInPlay = (): number => tallyOf(player.worldsOf(player.state.value.cursor)[seat.value]).pieces;
  let thread: BotThread | null = null;
  let listing = new AbortController();

  function stopRating(): void {
    thread?.stop();
    thread = null;
  }

  function fail(): void {
    shownKinds.value = shownKinds.value.filter((kind) => kind !== 'placement');
    notify({ text: () => reviewText.value.failed, brief: true });
  }

  function rateMore(): void {
    if (!pieces.value || rated.value === 1 || !shownKinds.value.includes('placement')) {
      stopRating();
      return;
    }
    const from = ratings.value.length;
    const count = Math.max(BATCHES.leastPieces, Math.ceil(pieces.value.length / BATCHES.most));
    const moves = pieces.value.slice(from, from + count).map(({ move }) => move);
    thread ??= startThread(fail);
    thread.rate(moves, (answers) => {
      ratings.value = [...ratings.value, ...answers];
      rateMore();
    });
  }

  function stop(): void {
    listing.abort();
    stopRating();
  }

  async function begin(): Promise<void> {
    stop();
    batch(() => {
      pieces.value = null;
      ratings.value = [];
    });
    listing = new AbortController();
    const { signal: left } = listing;
    try {
      const listed = await runInSlices(listPlayedPieces(player, seat.value), () => left.throwIfAborted());
      left.throwIfAborted();
      pieces.value = listed;
      rateMore();
    } catch (error) {
      if (!left.aborted) throw error;
    }
  }

  return {
    seat,
    shownKinds,
    marks,
    rated,
    counts: computed(() => {
      const counts = { placement: 0, fault: 0, slow: 0 };
      for (const { kinds } of all.value) for (const kind of kinds) counts[kind]++;
      return counts;
    }),
    current: computed(() => {
      const number = player.state.value.isPlaying ? -1 : pieceInPlay();
      return marks.value.find(({ piece }) => piece.number === number);
    }),
    go(direction) {
      const inOrder = direction > 0 ? marks.value : marks.value.toReversed();
      const here = pieceInPlay();
      const mark = inOrder.find(({ piece }) => (piece.number - here) * direction > 0) ?? inOrder[0];
      if (mark) player.showPiece(mark.piece.moment);
    },
    start() {
      begin();
      return stopAll(onChange(seat, begin), onChange(shownKinds, rateMore), stop);
    },
  };
}
