import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { meterOf } from '../engine/match/figures.ts';
import { ROWS } from '../engine/pieces.ts';
import { garbageOf, type World } from '../engine/world.ts';
import type { Frames } from '../session/frames.ts';
import './garbage-meter.css';

const EMPTY = { ready: 0, travelling: 0 };

/** Beside a well, inside a Hud: the garbage that is ready to enter, and above it what still travels. */
export function GarbageMeter({ frames, world }: { frames: Frames; world: World }): JSX.Element {
  const meter = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let shown = { ready: -1, travelling: -1 };
    function update(): void {
      const lines = garbageOf(world).waiting.length > 0 ? meterOf(world) : EMPTY;
      if (lines.ready === shown.ready && lines.travelling === shown.travelling) return;
      shown = lines;
      const ready = Math.min(lines.ready, ROWS);
      meter.current?.style.setProperty('--ready', `${ready}`);
      meter.current?.style.setProperty('--travelling', `${Math.min(lines.travelling, ROWS - ready)}`);
    }
    update();
    return frames.add(update);
  }, [frames, world]);
  return <div ref={meter} class="garbage-meter" />;
}
