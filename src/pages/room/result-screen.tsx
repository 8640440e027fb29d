import type { ComponentChildren, JSX } from 'preact';
import { matchReplayOf } from '../../engine/match/replay.ts';
import { winnerOf } from '../../engine/match/round.ts';
import { playText } from '../../text/play.ts';
import { roomText } from '../../text/room.ts';
import { versusText } from '../../text/versus.ts';
import { formatSeconds } from '../../ui/format.ts';
import { ICONS, IconButton } from '../../ui/icon.tsx';
import { FigureTable, Score } from '../../ui/match/figure-table.tsx';
import type { Lineup } from '../../ui/match/lineup.ts';
import { shareGame } from '../../ui/share-game.ts';
import { WellPanel } from '../../ui/well-panel.tsx';
import { memberOf, namesOf } from './members.ts';
import { ReadyButton, Waiting } from './ready-button.tsx';
import type { ShownRound } from './room.ts';
import type { ScreenProps } from './screen-props.ts';

interface ResultProps extends ScreenProps {
  shown: ShownRound;
  lineup: Lineup;
  /** In place of the way to the next round. */
  children?: ComponentChildren;
}

function titleOf({ state, shown, lineup }: ResultProps): string {
  const { draw, match, oneRound } = versusText.value.outcomes;
  const text = state.winnerId === null ? oneRound : match;
  const winner = winnerOf(shown.round);
  if (winner === null) return draw;
  return winner === shown.seat ? text.won : text.wonBy(lineup.players[winner].name);
}

function share({ round, players }: Lineup): void {
  const names = players.map(({ name }) => name);
  shareGame({
    replay: matchReplayOf(round),
    names,
    playedAt: Date.now() - round.state.timeMs,
    assisted: false,
    imported: false,
  });
}

export function ResultScreen(props: ResultProps): JSX.Element {
  const { room, state, shown, lineup, children } = props;
  const text = versusText.value;
  const id = room.stored.value?.roundId === shown.id && room.stored.value.id;
  const isWon = shown.seat !== null && winnerOf(shown.round) === shown.seat;
  const gone = shown.players.filter((player) => !memberOf(state, player.id)?.isSeated);

  return (
    <WellPanel title={titleOf(props)} tone={isWon ? 'won match-result' : 'match-result'}>
      <div class="outcome">
        <p class="caption">{`${text.round(shown.number)} · ${formatSeconds(shown.round.state.timeMs)}`}</p>
        <Score lineup={lineup} />
        {gone.length > 0 && <p class="note caution">{roomText.value.gone(namesOf(gone), gone.length)}</p>}
      </div>
      <FigureTable lineup={lineup} />
      {children || (
        <div class="stack next-round">
          <ReadyButton {...props} label={state.winnerId === null ? text.nextRound : text.rematch} />
          <Waiting {...props} />
        </div>
      )}
      <div class="row fill">
        {id && (
          // In a tab of its own, as to leave this page is to leave the room.
          <a class="button" href={`#/replays/${id}`} target="_blank" rel="noopener">
            {playText.value.watch}
          </a>
        )}
        {!children && (
          <button type="button" class="button" onClick={room.showLobby}>
            {roomText.value.lobby}
          </button>
        )}
        {id && <IconButton label={roomText.value.shareReplay} path={ICONS.share} onClick={() => share(lineup)} />}
      </div>
    </WellPanel>
  );
}
