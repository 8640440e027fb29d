import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Frames } from '../../session/frames.ts';
import type { ReplayPlayer } from '../../session/replay-player.ts';
import { replaysText } from '../../text/replays.ts';
import { formatSeconds } from '../../ui/format.ts';
import type { Review } from './review/review.ts';
import { SeekMarks } from './review/seek-marks.tsx';

/** Clears that fall in one column share a mark: the tallest. */
const COLUMNS = 240;
const THUMB_STEPS = 2000;
const KINDS = ['clear', 'quad', 'spin'] as const;

/** A path for each kind of mark, in a box COLUMNS wide and 4 tall. A mark is as tall as its lines. */
function pathsOf({ clears, result }: ReplayPlayer['timeline']): string[] {
  const columns = new Map<number, { at: number; lines: number; kind: number }>();
  for (const { timeMs, clear } of clears) {
    const at = (timeMs / (result.time || 1)) * COLUMNS;
    const kind = clear.spin !== 'none' ? 2 : Number(clear.lines === 4);
    const other = columns.get(Math.floor(at));
    const isBetter = !other || (kind - other.kind || clear.lines - other.lines) > 0;
    if (clear.lines > 0 && isBetter) columns.set(Math.floor(at), { at, lines: clear.lines, kind });
  }
  const marks = [...columns.values()];
  return KINDS.map((_, kind) =>
    marks.flatMap((mark) => (mark.kind === kind ? `M${mark.at.toFixed(2)} 4v-${mark.lines}` : [])).join(''),
  );
}

export interface SeekBarProps {
  frames: Frames;
  player: ReplayPlayer;
  review: Review;
}

export function SeekBar({ frames, player, review }: SeekBarProps): JSX.Element {
  const { timeline } = player;
  const text = replaysText.value;
  const input = useRef<HTMLInputElement>(null);
  const paths = useMemo(() => pathsOf(timeline), [timeline]);
  const endMs = timeline.result.time;

  useLayoutEffect(() => {
    const bar = input.current as HTMLInputElement;
    const stepMs = Math.min(endMs / THUMB_STEPS, 1000) || 1;
    let shownStep = -1;
    function follow(): void {
      const timeMs = player.timeMs();
      if (Math.floor(timeMs / stepMs) === shownStep) return;
      shownStep = Math.floor(timeMs / stepMs);
      bar.valueAsNumber = timeMs;
      bar.style.setProperty('--played', String(timeMs / (endMs || 1)));
      bar.ariaValueText = `${formatSeconds(timeMs)} ${text.of} ${formatSeconds(endMs)}`;
    }
    follow();
    return frames.add(follow);
  }, [frames, player, endMs, text]);

  return (
    <div class="seek-bar">
      <svg viewBox={`0 0 ${COLUMNS} 4`} preserveAspectRatio="none" aria-hidden="true">
        {KINDS.map((kind, index) => (
          <path key={kind} class={kind} d={paths[index]} />
        ))}
      </svg>
      <SeekMarks review={review} endMs={endMs} />
      <input
        ref={input}
        type="range"
        max={endMs}
        aria-label={text.position}
        onInput={({ currentTarget }) => player.seekTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
