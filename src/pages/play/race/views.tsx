import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRankedByTime } from '../../../engine/rules/modes.ts';
import { resultOf } from '../../../engine/snapshot.ts';
import { cheeseOf, tallyOf } from '../../../engine/world.ts';
import { raceText } from '../../../text/race.ts';
import { settingsText } from '../../../text/settings.ts';
import { shellText } from '../../../text/shell.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { formatNumber, formatTime } from '../../../ui/format.ts';
import { Hud } from '../../../ui/hud.tsx';
import { LiveFigure } from '../../../ui/live-figure.tsx';
import { Switch } from '../../../ui/setting-fields.tsx';
import type { PlayedGame, Race } from '../played-game.ts';
import type { ScreenProps } from '../well-panel.tsx';
import { comparisonsOf } from './comparisons.ts';
import { type Comparison, compareResults, goalOf, linesOf } from './splits.ts';
import '../../../ui/settings.css';
import './race.css';

/** As many as fit a phone's results. */
const MOST_IN_RESULTS = 4;

type Props = ScreenProps & { game: PlayedGame };

function figureOf(by: Comparison['by'], value: number | null): string {
  return value === null ? '–' : by === 'time' ? formatTime(value) : formatNumber(value);
}

/** In seconds or points. Where one side never got there, it is only said who leads. */
function gapOf({ by, own, theirs, lead }: Comparison): string {
  if (own === null || theirs === null) return lead === 'level' ? '–' : raceText.value.leads[lead];
  const gap = Math.abs(own - theirs);
  const size = by === 'score' ? formatNumber(gap) : formatNumber(gap / 1000, gap < 10 ? 3 : gap < 100_000 ? 2 : 0);
  return `${own === theirs ? '' : own < theirs ? '−' : '+'}${size}`;
}

/** What a game's splits count: a cheese race counts its grey rows, and not the lines that it clears. */
function unitOf({ world }: PlayedGame): { title: string; counted(count: string): string } {
  return raceText.value.units[cheeseOf(world).goal > 0 ? 'rows' : 'lines'];
}

function SplitGap({ game, split }: { game: PlayedGame; split: Comparison }): JSX.Element {
  const place = split.lines === null ? raceText.value.end : unitOf(game).counted(formatNumber(split.lines));
  return (
    <span class={`split ${split.lead}`}>
      <small>{place}</small> <b>{gapOf(split)}</b>
      <span class="visually-hidden"> {raceText.value.leads[split.lead]}</span>
    </span>
  );
}

function RivalWell({ app, play, race: { seat } }: ScreenProps & { race: Race }): JSX.Element {
  const { world } = seat;
  const isByTime = isRankedByTime(world.options.mode);
  const { state } = world;
  // The figure is one integer, so a finish is told by its sign.
  const read = (): number =>
    !isByTime ? tallyOf(world).score : state.phase === 'finished' ? -state.timeMs : linesOf(world);
  const format = (value: number): string =>
    !isByTime ? formatNumber(value) : value < 0 ? formatTime(-value) : `${value}/${goalOf(world)}`;
  return (
    <Hud view={play.view} board={1}>
      <p class="rival-name">
        <span class="caption">{raceText.value.rival}</span>{' '}
        <LiveFigure frames={app.frames} read={read} format={format} />
      </p>
    </Hud>
  );
}

/** Over a game in play: its latest split, and how far the rival has come. */
export function RaceHud({ game, ...props }: Props): JSX.Element {
  const latest = props.app.settings.value.splits !== false && comparisonsOf(game).value?.splits.at(-1);
  return (
    <>
      <p class="live-split" role="status">
        {latest && <SplitGap key={latest.lines} game={game} split={latest} />}
      </p>
      {game.race && <RivalWell {...props} race={game.race} />}
    </>
  );
}

function SplitsTable({ game, rows }: { game: PlayedGame; rows: Comparison[] }): JSX.Element {
  const text = raceText.value;
  const against = game.race ? text.rival : shellText.value.figures.best;
  return (
    <table class="splits-table">
      <thead>
        <tr class="caption">
          {[unitOf(game).title, text.you, against, text.gap].map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.lines} class={row.lead}>
            <th scope="row">{row.lines === null ? text.end : formatNumber(row.lines)}</th>
            <td>{figureOf(row.by, row.own)}</td>
            <td class="dim">{figureOf(row.by, row.theirs)}</td>
            <td>
              <b>{gapOf(row)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** In the results: who won a race, and a few splits, which open the table of them all. */
export function RaceResults({ app, game }: Props): JSX.Element | null {
  const text = raceText.value;
  const [isOpen, setOpen] = useState(false);
  const compared = comparisonsOf(game).value;
  if (!compared) return null;

  const end = compareResults(game.world.options.mode, resultOf(game.world), compared.rival.timeline.result);
  const rows = [...compared.splits, end];
  const step = Math.ceil(rows.length / MOST_IN_RESULTS);
  const shown = rows.filter((row, index) => row === end || (index + 1) % step === 0);
  const hasSplits = app.settings.value.splits !== false && (rows.length > 1 || (game.race && end.own !== null));
  const outcome = end.own === null && end.theirs === null ? text.neitherFinished : text.outcomes[end.lead];
  return (
    <>
      {game.race && (
        <p class={`race-outcome ${end.lead}`}>
          <b>{outcome}</b> {game.raced?.samePieces && !game.isAssisted && <span class="note">{text.noRecord}</span>}
        </p>
      )}
      {hasSplits && (
        <button type="button" class="button splits" title={text.splits} onClick={() => setOpen(true)}>
          <span class="visually-hidden">{text.splits}</span>
          {shown.map((split) => (
            <SplitGap key={split.lines} game={game} split={split} />
          ))}
        </button>
      )}
      {isOpen && (
        <Dialog title={text.splits} onClose={() => setOpen(false)}>
          <SplitsTable game={game} rows={rows} />
          <div class="settings">
            <Switch app={app} name="splits" text={settingsText.value.display.splits} initial />
          </div>
        </Dialog>
      )}
    </>
  );
}
