import type { JSX } from 'preact';
import { winnerOf } from '../../engine/match/round.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { versusText } from '../../text/versus.ts';
import { formatSeconds } from '../../ui/format.ts';
import { useHints } from '../../ui/key-names.ts';
import { FigureTable, Score } from '../../ui/match/figure-table.tsx';
import type { Lineup } from '../../ui/match/lineup.ts';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import { WellPanel } from '../../ui/well-panel.tsx';
import type { Match } from './match-screens.ts';
import { namesOf } from './names.ts';
import type { ScreenProps } from './screen-props.ts';
import { isDecided, type Series, seatsOfPeople } from './series.ts';

type PanelProps = ScreenProps & { match: Match; lineup: Lineup };

/** The first control that runs a command on the device in use. */
function Shortcut(props: ScreenProps & { series: Series; command: 'pause' | 'restart' }): JSX.Element | null {
  const { versus, device, series, command } = props;
  const profile = versus.profiles[seatsOfPeople(series).length > 1 ? 'first' : 'alone'];
  const [name] = useHints(profile.bindings(), device === 'pad')(command);
  return name && device !== 'touch' ? <kbd>{name}</kbd> : null;
}

function captionOf({ series, round }: Match): string {
  const text = versusText.value;
  return `${series.isTakenOver ? text.takenOver : text.round(series.roundNumber)} · ${formatSeconds(round.state.timeMs)}`;
}

export function PauseScreen({ match, lineup, ...props }: PanelProps): JSX.Element {
  const { screens } = props.versus;
  const text = playText.value.pause;
  return (
    <WellPanel title={text.paused} tone="calm">
      <div class="outcome">
        <p class="caption">{captionOf(match)}</p>
        <Score lineup={lineup} />
      </div>
      <button type="button" class="button primary" onClick={({ timeStamp }) => screens.proceed(timeStamp)}>
        {text.resume}
        <Shortcut {...props} series={match.series} command="pause" />
      </button>
      <button type="button" class="button" onClick={({ timeStamp }) => screens.start(timeStamp)}>
        {versusText.value.newMatch}
        <Shortcut {...props} series={match.series} command="restart" />
      </button>
      <button type="button" class="button" onClick={screens.quit}>
        {shellText.value.menu}
      </button>
    </WellPanel>
  );
}

function titleOf({ series, round }: Match): string {
  const { draw, match, oneRound } = versusText.value.outcomes;
  const text = isDecided(series) ? match : oneRound;
  const winner = winnerOf(round);
  if (winner === null) return draw;
  const { who } = series.entrants[winner];
  return who === 'alone' ? text.won : who === 'bot' ? text.lost : text.wonBy(namesOf(series)[winner]);
}

export function GoOnButton({
  isPrimary,
  ...props
}: ScreenProps & { series: Series; isPrimary?: boolean }): JSX.Element {
  const text = versusText.value;
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      onClick={({ timeStamp }) => props.versus.screens.proceed(timeStamp)}
    >
      {isDecided(props.series) ? text.rematch : text.nextRound}
      <Shortcut {...props} command="restart" />
    </button>
  );
}

export function ResultScreen({ match, lineup, ...props }: PanelProps): JSX.Element {
  const { screens, stored } = props.versus;
  const { series, round } = match;
  const id = stored.value?.round === round && stored.value.id;
  const isWon = seatsOfPeople(series).includes(winnerOf(round) ?? -1);
  usePersistentStorage(Boolean(id));

  return (
    <WellPanel title={titleOf(match)} tone={isWon ? 'won match-result' : 'match-result'}>
      <div class="outcome">
        <p class="caption">{captionOf(match)}</p>
        <Score lineup={lineup} />
      </div>
      <FigureTable lineup={lineup} />
      <GoOnButton {...props} series={series} isPrimary />
      <div class="row fill">
        {id && (
          <a class="button" href={`#/replays/${id}`}>
            {playText.value.watch}
          </a>
        )}
        <button type="button" class="button" onClick={screens.quit}>
          {shellText.value.menu}
        </button>
      </div>
    </WellPanel>
  );
}
