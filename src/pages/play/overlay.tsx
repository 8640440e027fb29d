import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import {
  createFrameMeter,
  type FrameMeter,
  HISTORY_FRAMES,
  intervalAt,
  measureFrame,
} from '../../session/frame-meter.ts';
import { playText } from '../../text/play.ts';
import { formatNumber } from '../../ui/format.ts';
import { LiveFigure } from '../../ui/live-figure.tsx';
import type { App } from '../app.ts';
import type { Play } from './play.ts';
import './overlay.css';

const GRAPH_HEIGHT_PX = 48;
/** The graph's top is this many refreshes of the display. */
const GRAPH_PERIODS = 3;
/** Often enough to follow, and seldom enough not to disturb what it measures. */
const REFRESH_MS = 125;
const RATE_FRAMES = 30;

function drawGraph(context: CanvasRenderingContext2D, meter: FrameMeter): void {
  context.clearRect(0, 0, HISTORY_FRAMES, GRAPH_HEIGHT_PX);
  for (let back = 0; back < HISTORY_FRAMES; back++) {
    const periods = intervalAt(meter, back) / meter.periodMs;
    const heightPx = Math.min(periods / GRAPH_PERIODS, 1) * GRAPH_HEIGHT_PX;
    context.fillStyle = periods < 1.5 ? '#35e6ff' : '#ff6b81';
    context.fillRect(HISTORY_FRAMES - 1 - back, GRAPH_HEIGHT_PX - heightPx, 1, heightPx);
  }
}

function framesPerSecond(meter: FrameMeter): number {
  let totalMs = 0;
  for (let back = 0; back < RATE_FRAMES; back++) totalMs += intervalAt(meter, back);
  return totalMs > 0 ? Math.round((Math.min(meter.frames, RATE_FRAMES) * 1000) / totalMs) : 0;
}

/** Latency runs from a key's timestamp to the end of the frame that drew it. The display's own delay is unknown. */
export function Overlay({ app: { frames }, play: { person, view } }: { app: App; play: Play }): JSX.Element {
  const text = playText.value.overlay;
  const graph = useRef<HTMLCanvasElement>(null);
  const meter = useMemo(createFrameMeter, []);
  const read = useMemo(() => ({ atMs: 0, rate: 0, drawn: 0, pressAtMs: person.pressedAtMs, latencyUs: -1 }), [person]);

  useLayoutEffect(() => {
    const context = graph.current?.getContext('2d');
    return frames.add((nowMs) => {
      measureFrame(meter, nowMs);
      if (read.pressAtMs !== person.pressedAtMs) {
        read.pressAtMs = person.pressedAtMs;
        read.latencyUs = Math.round((performance.now() - read.pressAtMs) * 1000);
      }
      if (nowMs - read.atMs < REFRESH_MS) return;
      read.atMs = nowMs;
      read.rate = Math.round(1000 / meter.periodMs);
      read.drawn = framesPerSecond(meter);
      if (context) drawGraph(context, meter);
    });
  }, [frames, person]);

  const rows: [label: string, value: () => number, format: (value: number) => string][] = [
    [text.rate, () => read.rate, (hertz) => `${hertz} Hz`],
    [text.drawn, () => read.drawn, (rate) => `${rate}/s`],
    [text.missed, () => meter.missed, formatNumber],
    [text.latency, () => read.latencyUs, (us) => (us < 0 ? '–' : `${formatNumber(us / 1000, 1)} ms`)],
    [text.resolution, () => view.quality.resolution * 100, (percent) => `${percent}%`],
  ];

  return (
    <section class="overlay panel" aria-label={text.title}>
      <canvas ref={graph} width={HISTORY_FRAMES} height={GRAPH_HEIGHT_PX} role="img" aria-label={text.title} />
      <dl>
        {rows.map(([label, value, format]) => (
          <div key={label} class="spread">
            <dt class="dim">{label}</dt>
            <dd>
              <LiveFigure frames={frames} read={value} format={format} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
