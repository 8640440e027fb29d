import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import type { Place } from '../../../render/block-data.ts';
import type { Services } from '../../../session/services.ts';
import type { Size } from '../../../session/surface.ts';
import { benchText } from '../../../text/bench.ts';
import { Choice } from '../../../ui/choice.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { ICONS, Icon, IconButton } from '../../../ui/icon.tsx';
import { SIZES } from '../plan.ts';
import { counted } from './figure.ts';
import { startLiveWall } from './live-wall.ts';

const COUNTS = [12, 60, 250, SIZES.wall.most];
const DEFAULT_COUNT = 60;
const OUTLINE_CELLS = 0.12;
const OUTLINE_GAP_CELLS = 0.2;

/** The outlines never move, so they are SVG rather than drawn in every frame. */
function WellOutlines({ places, size }: { places: Place[]; size: Size }): JSX.Element {
  const { cellPx } = places[0];
  const widthPx = Math.max(1, Math.round(cellPx * OUTLINE_CELLS));
  const gapPx = Math.floor(cellPx * OUTLINE_GAP_CELLS) + widthPx / 2;
  const [down, across] = [ROWS * cellPx + gapPx, COLS * cellPx + 2 * gapPx];
  const path = places.map(({ xPx, yPx }) => `M${xPx - gapPx} ${yPx}v${down}h${across}v${-down}`).join('');
  return (
    <svg viewBox={`0 0 ${size.widthPx} ${size.heightPx}`} preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id="wall-outlines" x2="1" y2="1">
        <stop stop-color="var(--cyan)" />
        <stop offset="1" stop-color="var(--pink)" />
      </linearGradient>
      <path
        d={path}
        stroke="url(#wall-outlines)"
        stroke-width={widthPx}
        opacity={Math.min(0.7, 0.12 + cellPx * 0.06)}
      />
    </svg>
  );
}

/** The wall of bot games, shown without being measured. Under reduced motion it starts paused. */
export function Wall({ services }: { services: Services }): JSX.Element {
  const text = benchText.value;
  const host = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(DEFAULT_COUNT);
  const [isPaused, setPaused] = useState(() => document.documentElement.hasAttribute('data-calm'));
  const [outlines, setOutlines] = useState<JSX.Element | null>(null);
  const [figures, setFigures] = useState<{ blocks: number; hertz: number } | null>(null);
  const paused = useRef(isPaused);
  paused.current = isPaused;

  useLayoutEffect(() => {
    setFigures(null);
    return startLiveWall(services, host.current as HTMLElement, count, {
      isPaused: () => paused.current,
      onLayout: (places, size) => setOutlines(<WellOutlines places={places} size={size} />),
      onFigures: setFigures,
    });
  }, [services, count]);

  return (
    <main class="bench-wall">
      <div ref={host}>{outlines}</div>
      <div class="row">
        <a class="icon-button" href="#/bench" aria-label={text.back}>
          <Icon path={ICONS.left} />
        </a>
        <h1 class="neon">{text.wall}</h1>
        <p class="note">
          {figures &&
            text.wallFigures(
              counted(text.blockCount, figures.blocks),
              counted(text.frameCount, Math.round(figures.hertz)),
            )}
        </p>
        <Choice
          label={text.games}
          names={Object.fromEntries(COUNTS.map((games) => [games, formatNumber(games)]))}
          value={String(count)}
          onChange={(games) => setCount(Number(games))}
        />
        <IconButton
          label={isPaused ? text.play : text.pause}
          path={isPaused ? ICONS.play : ICONS.pause}
          hasTooltip={false}
          onClick={() => setPaused(!isPaused)}
        />
      </div>
    </main>
  );
}
