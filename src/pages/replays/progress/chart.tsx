import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { progressText } from '../../../text/progress.ts';
import { dayOf } from '../../../ui/dates.ts';
import type { Figure } from './figures.ts';
import { averagePath, bestPath, dotsPath, nearestPoint, PLOT, scaleOf } from './scale.ts';
import type { Point } from './series.ts';

const VIEW_BOX = `0 0 ${PLOT.width} ${PLOT.height}`;

const across = (x: number): string => `${(100 * x) / PLOT.width}%`;
const down = (y: number): string => `${(100 * y) / PLOT.height}%`;

/** The rolling average alone, as large as fits. */
export function Sparkline({ points, figure }: { points: readonly Point[]; figure: Figure }): JSX.Element {
  const path = useMemo(() => {
    const averages = points.map((point) => ({ ...point, value: point.average, best: point.average }));
    return points.length > 1 ? averagePath(averages, scaleOf(averages, figure)) : '';
  }, [points]);
  return (
    <svg viewBox={VIEW_BOX} preserveAspectRatio="none" aria-hidden="true">
      <path class="average" d={path} />
    </svg>
  );
}

interface ChartProps {
  points: readonly Point[];
  figure: Figure;
  selected: number;
  /** The selected game, for a screen reader. */
  description: string;
  onSelect(index: number): void;
  onOpen(index: number): void;
}

/** A mouse selects the game under it and opens it with a click, and a finger only selects. Keys and pads use a slider. */
export function Chart({ points, figure, selected, description, onSelect, onOpen }: ChartProps): JSX.Element {
  const text = progressText.value;
  const plot = useRef<HTMLDivElement>(null);
  const isTouch = useRef(false);
  const scale = useMemo(() => scaleOf(points, figure), [points]);
  const paths = useMemo(() => [dotsPath, bestPath, averagePath].map((pathOf) => pathOf(points, scale)), [points]);
  const dated = [...new Set([0, (points.length - 1) >> 1, points.length - 1])].map((index) =>
    dayOf(points[index].game.playedAt),
  );
  const days = dated[0] === dated.at(-1) ? [dated[0]] : dated;
  const pointAt = ({ clientX, clientY }: MouseEvent): number =>
    nearestPoint(points, scale, (plot.current as HTMLElement).getBoundingClientRect(), clientX, clientY);

  function point(event: PointerEvent): void {
    isTouch.current = event.pointerType !== 'mouse';
    onSelect(pointAt(event));
  }

  return (
    <div class="chart" style={{ '--dot': `${Math.max(2.5, 9 - 1.8 * Math.log10(points.length))}px` }}>
      <div class="ticks" aria-hidden="true">
        {scale.ticks.map((tick) => (
          <span key={tick}>{figure.tick(tick, scale.step)}</span>
        ))}
      </div>
      <div ref={plot} class="plot">
        <svg viewBox={VIEW_BOX} preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={scale.ticks.map((tick) => `M0 ${scale.yOf(tick)}H${PLOT.width}`).join('')} />
          <path class="games" d={paths[0]} />
          <path class="best" d={paths[1]} />
          <path class="average" d={paths[2]} />
        </svg>
        <span class="cursor" style={{ left: across(scale.xOf(selected)) }}>
          <span style={{ top: down(scale.yOf(points[selected].value)) }} />
        </span>
        <input
          type="range"
          min={0}
          max={points.length - 1}
          value={selected}
          aria-label={text.slider}
          aria-valuetext={description}
          onInput={({ currentTarget }) => onSelect(currentTarget.valueAsNumber)}
          onKeyDown={({ key }) => key === 'Enter' && onOpen(selected)}
          onClick={() => onOpen(selected)}
        />
        <div
          class="pointer"
          aria-hidden="true"
          onPointerDown={point}
          onPointerMove={point}
          onClick={(event) => isTouch.current || onOpen(pointAt(event))}
        />
      </div>
      <div class="days" aria-hidden="true">
        {days.map((day, index) => (
          <span key={index}>{day}</span>
        ))}
      </div>
    </div>
  );
}
