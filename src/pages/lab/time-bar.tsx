import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frames } from '../../session/frames.ts';
import { labText } from '../../text/lab.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { type LabClock, MAX_SECONDS } from './lab-clock.ts';
import { LAB_ICONS } from './lab-icons.ts';

/** The slider spans the minute that the time is in. */
const SPAN_SECONDS = 60;
const SHOWN_SECONDS = 0.1;

export function TimeBar({ clock, frames }: { clock: LabClock; frames: Frames }): JSX.Element {
  const text = labText.value;
  const isRunning = clock.isRunning.value;
  const slider = useRef<HTMLInputElement>(null);
  const figure = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    let shown = Number.NaN;
    return frames.add(() => {
      const { seconds } = clock;
      const slack = clock.isRunning.value ? SHOWN_SECONDS : 0;
      if (Math.abs(seconds - shown) <= slack || !slider.current || !figure.current) return;
      shown = seconds;
      slider.current.valueAsNumber = seconds % SPAN_SECONDS;
      if (document.activeElement !== figure.current) figure.current.value = seconds.toFixed(2);
    });
  }, [clock, frames]);

  function scrub(seconds: number): void {
    clock.isRunning.value = false;
    clock.jumpTo(seconds);
  }

  return (
    <div class="time-bar inline">
      <IconButton
        label={isRunning ? text.pause : text.run}
        path={isRunning ? ICONS.pause : ICONS.play}
        onClick={() => (clock.isRunning.value = !isRunning)}
      />
      <IconButton label={text.rewind} path={ICONS.previous} onClick={() => clock.jumpTo(0)} />
      <IconButton label={text.step} path={LAB_ICONS.step} onClick={clock.step} />
      <input
        ref={slider}
        type="range"
        aria-label={text.time}
        max={SPAN_SECONDS - 0.02}
        step={0.02}
        onInput={(e) => scrub(clock.seconds - (clock.seconds % SPAN_SECONDS) + e.currentTarget.valueAsNumber)}
      />
      <input
        ref={figure}
        type="number"
        aria-label={text.seconds}
        min={0}
        max={MAX_SECONDS}
        step="any"
        onInput={(e) => scrub(e.currentTarget.valueAsNumber)}
      />
      <span class="dim">s</span>
    </div>
  );
}
