import type { JSX } from 'preact';
import { MARK_KINDS, type Review } from './review.ts';

/** Marks of one kind that fall in one column share a sign. */
const COLUMNS = 120;

/** A sign under the seek bar for each mark. The graver kinds are drawn last. */
export function SeekMarks({ review, endMs }: { review: Review; endMs: number }): JSX.Element {
  const signs = MARK_KINDS.toReversed().flatMap((kind) => {
    const marks = review.marks.value.filter(({ kinds }) => kinds.includes(kind));
    const shares = marks.map(({ piece }) => piece.startMs / (endMs || 1));
    const columns = new Map(shares.map((share) => [Math.floor(share * COLUMNS), share]));
    return [...columns].map(([column, share]) => (
      <i key={kind + column} class={`sign ${kind}`} style={{ left: `${share * 100}%` }} />
    ));
  });
  return <div class="seek-marks">{signs}</div>;
}
