import type { JSX } from 'preact';
import { winnerOf } from '../../engine/match/round.ts';
import { playText } from '../../text/play.ts';
import { shellText } from '../../text/shell.ts';
import { versusText } from '../../text/versus.ts';
import { formatSeconds } from '../../ui/format.ts';
import { useHints } from '../../ui/key-names.ts';
import { FIGURE_NAMES, FIGURES } from '../../ui/match-figures.ts';
import { usePersistentStorage } from '../../ui/storage-notice.ts';
import { WellPanel } from '../../ui/well-panel.tsx';
import type { Match } from './match-screens.ts';
import { namesOf } from './names.ts';
import type { ScreenProps } from './screen-props.ts';
import { isDecided, type Series, seatsOfPeople, shownOrder } from './series.ts';
import { Wins } from './wins.tsx';

type PanelProps = ScreenProps & { match: Match };

/** The first control that runs a command on the device in use. */
export function Shortcut(props: ScreenProps & { series: Series; command: 'pause' | 'restart' }): JSX.Element | null {
  const { versus, device, series, command } = props;
  const profile = versus.profiles[seatsOfPeople(series).length > 1 ? 'first' : 'alone'];
  const [name] = useHints(profile.bindings(), device === 'pad')(command);
  return name && device !== 'touch' ? <kbd>{name}</kbd> : null;
}

function captionOf({ series, round }: Match): string {
  const text = versusText.value;
  return `${series.isTakenOver ? text.takenOver : text.round(series.roundNumber)} · ${formatSeconds(round.state.timeMs)}`;
}

function Score({ series }: { series: Series }): JSX.Element | null {
  if (series.entrants.length > 2 || series.isTakenOver) return null;
  return <p class="result">{series.entrants.map(({ wins }) => wins).join(' – ')}</p>;
}

export function PauseScreen({ match, ...props }: PanelProps): JSX.Element {
  const { screens } = props.versus;
  const text = playText.value.pause;
  return (
    <WellPanel title={text.paused} tone="calm">
      <div class="outcome">
        <p class="caption">{captionOf(match)}</p>
        <Score series={match.series} />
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

function FigureTable({ series, round }: Match): JSX.Element {
  const { figures, player } = versusText.value;
  const names = namesOf(series);
  return (
    <table>
      <thead>
        <tr class="caption">
          <th>
            <span class="visually-hidden">{player}</span>
          </th>
          {FIGURE_NAMES.map((name) => (
            <th key={name}>{figures[name]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shownOrder(series).map((seat, board) => (
          <tr key={seat} class={board === 0 ? 'own' : 'rival'}>
            <th scope="row">
              {names[seat]}{' '}
              {!series.isTakenOver && names.length > 2 && (
                <Wins wins={series.entrants[seat].wins} firstTo={series.firstTo} />
              )}
            </th>
            {FIGURE_NAMES.map((name) => (
              <td key={name}>{FIGURES[name](round.worlds[seat])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResultScreen({ match, ...props }: PanelProps): JSX.Element {
  const { screens, stored } = props.versus;
  const { series, round } = match;
  const text = versusText.value;
  const id = stored.value?.round === round && stored.value.id;
  const isWon = seatsOfPeople(series).includes(winnerOf(round) ?? -1);
  usePersistentStorage(Boolean(id));

  return (
    <WellPanel title={titleOf(match)} tone={isWon ? 'won match-result' : 'match-result'}>
      <div class="outcome">
        <p class="caption">{captionOf(match)}</p>
        <Score series={series} />
      </div>
      <FigureTable {...match} />
      <button type="button" class="button primary" onClick={({ timeStamp }) => screens.proceed(timeStamp)}>
        {isDecided(series) ? text.rematch : text.nextRound}
        <Shortcut {...props} series={series} command="restart" />
      </button>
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
