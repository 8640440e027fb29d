import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Best, bestOf, keyOf, type Records } from '../../../storage/records.ts';
import { playText } from '../../../text/play.ts';
import { progressText } from '../../../text/progress.ts';
import { replaysText } from '../../../text/replays.ts';
import { shellText } from '../../../text/shell.ts';
import { Choice } from '../../../ui/choice.tsx';
import { dateOf } from '../../../ui/dates.ts';
import { formatNumber } from '../../../ui/format.ts';
import { formatResult, titleOf } from '../../../ui/game-text.ts';
import { ICONS, Icon, IconButton } from '../../../ui/icon.tsx';
import type { ListedGame } from '../listed-games.ts';
import { Chart, Sparkline } from './chart.tsx';
import { type Figure, figureOf } from './figures.ts';
import { measureGames } from './measure-games.ts';
import {
  type Group,
  groupGames,
  isAboveRecord,
  METRICS,
  type Metric,
  type Point,
  seriesOf,
  windowFor,
} from './series.ts';
import './progress.css';

export const PROGRESS_ROUTE = /^\/progress(?:\/|$)/i;
const RANGES = [50, 500];
const MEASURED_AT_ONCE = 100;

/** Outside the components, so that they are still set on the way back from a replay. */
const chosenMetric = signal<Metric>('result');
const chosenRange = signal('all');
const openedId = signal<string | null>(null);

interface Series {
  metric: Metric;
  figure: Figure;
  points: Point[];
}

/** How the average has moved since it first took in a whole window. Null with too few games to say. */
function changeOf(points: readonly Point[], window: number): number | null {
  return points.length > window ? points[points.length - 1].average - points[window - 1].average : null;
}

function Tile({ metric, figure, points, window }: Series & { window: number }): JSX.Element {
  const change = changeOf(points, window);
  const last = points.at(-1);
  const trend = figure.trend(change ?? 0);
  return (
    <button
      type="button"
      class="tile"
      aria-pressed={metric === chosenMetric.value}
      onClick={() => (chosenMetric.value = metric)}
    >
      <span class="name">{figure.name}</span>
      <b>{last ? figure.format(last.average) : '–'}</b>
      <small class={trend === 'level' ? 'dim' : trend}>{change !== null && figure.change(change)}</small>
      <Sparkline points={points} figure={figure} />
    </button>
  );
}

function Inspector({ series, shown, record }: { series: Series[]; shown: Series; record?: Best }): JSX.Element {
  const text = progressText.value;
  const { points, figure } = shown;
  const [selectedId, setSelectedId] = useState(openedId.peek());
  const found = points.findLastIndex(({ game }) => game.id === selectedId);
  const selected = found < 0 ? points.length - 1 : found;
  const { game } = points[selected];
  const place = text.place(formatNumber(selected + 1), formatNumber(points.length));
  const figures = series.map((one) => {
    const point = one.points.findLast((other) => other.game === game);
    return [one.figure.name, point ? one.figure.format(point.value) : '–'];
  });
  const select = (index: number): void => setSelectedId((points[index] ?? points[selected]).game.id);

  function open(index: number): void {
    openedId.value = points[index].game.id;
    location.assign(`#/replays/${openedId.value}`);
  }

  return (
    <>
      <Chart
        points={points}
        figure={figure}
        selected={selected}
        description={[place, dateOf(game.playedAt), ...figures.map((pair) => pair.join(' '))].join(', ')}
        onSelect={select}
        onOpen={open}
      />
      <div class="inspector">
        <p>
          <b>{place}</b> <small>{dateOf(game.playedAt)}</small>{' '}
          {isAboveRecord(game, record) && <span class="tag">{text.noRecord}</span>}
        </p>
        <dl>
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="inline">
          <IconButton label={text.earlier} path={ICONS.left} onClick={() => select(selected - 1)} />
          <a class="button" href={`#/replays/${game.id}`} onClick={() => (openedId.value = game.id)}>
            <Icon path={ICONS.play} />
            {playText.value.watch}
          </a>
          <IconButton label={text.later} path={ICONS.right} onClick={() => select(selected + 1)} />
        </div>
      </div>
    </>
  );
}

function Charts({
  group: { games, category },
  record,
  most,
}: {
  group: Group;
  record?: Best;
  most: number;
}): JSX.Element {
  const text = progressText.value;
  const window = windowFor(Math.min(games.length, most));
  const series = useMemo(
    () =>
      METRICS.map((metric) => ({
        metric,
        figure: figureOf(metric, category.mode),
        points: seriesOf(games, metric, window, record).slice(-most),
      })),
    [games, record, most, text],
  );
  const shown = series[METRICS.indexOf(chosenMetric.value)];
  const { metric, figure, points } = shown;
  const last = points.at(-1);
  const change = changeOf(points, window);
  const best = metric === 'result' && record ? formatResult(category.mode, record) : last && figure.format(last.best);
  const averaged = Math.min(window, points.length);

  return (
    <>
      <div class="tiles">
        {series.map((one) => (
          <Tile key={one.metric} {...one} window={window} />
        ))}
      </div>
      <section class="panel" aria-label={figure.name}>
        {last && best && (
          <>
            <p class="visually-hidden" role="status">
              {text.summary(
                `${titleOf(category)}, ${figure.name}`,
                formatNumber(points.length),
                best,
                figure.format(last.average),
              )}{' '}
              {change !== null && text.change(figure.change(change))}
            </p>
            <ul class="legend row">
              <li class="best">
                {shellText.value.figures.best} <b>{best}</b>
              </li>
              {points.length > 1 ? (
                <li class="average">
                  {text.average(averaged)} <b>{figure.format(last.average)}</b>
                </li>
              ) : (
                <li class="dim">{text.oneGame}</li>
              )}
            </ul>
            <Inspector series={series} shown={shown} record={record} />
          </>
        )}
        {!last && <p class="dim centered unmeasured">{text.noFigure}</p>}
      </section>
    </>
  );
}

interface ProgressProps {
  /** Null until they have been read. */
  games: readonly ListedGame[] | null;
  records: Records;
  /** What follows `#/replays`. It may end in the key of a group. */
  rest: string;
  onMeasured(games: ListedGame[]): void;
}

export function Progress({ games, records, rest, onMeasured }: ProgressProps): JSX.Element {
  const text = progressText.value;
  const groups = useMemo(() => groupGames(games ?? []), [games]);
  const wanted = rest.replace(PROGRESS_ROUTE, '');
  const latest = groups
    .map((one) => one.games.at(-1))
    .reduce((a, b) => (!a || (b && b.playedAt > a.playedAt) ? b : a), undefined);
  const group =
    [wanted, latest && keyOf(latest)].map((key) => groups.find((one) => one.key === key)).find(Boolean) ?? groups.at(0);
  const count = group?.games.length ?? 0;
  const ranges = RANGES.filter((most) => most < count);
  const range = ranges.find((most) => `last${most}` === chosenRange.value);
  const unmeasured = useMemo(() => group?.games.filter(({ stats }) => !stats) ?? [], [group]);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (unmeasured.length > 0)
      measureGames(unmeasured.slice(-MEASURED_AT_ONCE), leaving.signal).then(onMeasured, () => {});
    return () => leaving.abort();
  }, [unmeasured]);

  return (
    <main class="progress-page menu">
      <div class="heading">
        <a class="icon-button" href="#/replays" aria-label={replaysText.value.back} title={replaysText.value.back}>
          <Icon path={ICONS.left} />
        </a>
        <h1 class="neon">{playText.value.progress}</h1>
        {group && (
          <select
            aria-label={replaysText.value.mode}
            value={group.key}
            onChange={({ currentTarget }) => location.replace(`#/replays/progress/${currentTarget.value}`)}
          >
            {groups.map(({ key, category, games: { length } }) => (
              <option key={key} value={key}>{`${titleOf(category)} (${formatNumber(length)})`}</option>
            ))}
          </select>
        )}
        {ranges.length > 0 && (
          <Choice<string>
            label={text.range}
            isLabelHidden
            names={{
              ...Object.fromEntries(ranges.map((most) => [`last${most}`, text.last(most)])),
              all: replaysText.value.all,
            }}
            value={range ? `last${range}` : 'all'}
            onChange={(next) => (chosenRange.value = next)}
          />
        )}
      </div>
      {group && count > 0 && <Charts group={group} record={bestOf(records, group.category)} most={range ?? count} />}
      {games && count === 0 && (
        <section class="panel empty centered">
          <Icon path={ICONS.chart} />
          <h2 class="neon">{text.none}</h2>
          <p class="dim">{text.noneHint}</p>
          <a class="button primary" href="#/">
            {replaysText.value.playFirst}
          </a>
        </section>
      )}
      {unmeasured.length > 0 && (
        <label class="note row">
          {text.measuring}
          <progress value={1 - unmeasured.length / count} />
        </label>
      )}
      {group && group.leftOut > 0 && <p class="note">{text.leftOut(formatNumber(group.leftOut))}</p>}
    </main>
  );
}
