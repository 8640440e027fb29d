import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchTimeline } from '../../engine/match/timeline.ts';
import { type GameView, startGameView } from '../../session/game-view.ts';
import { createMatchPlayer } from '../../session/match-player.ts';
import type { NotedMatch } from '../../storage/replays/game.ts';
import { matchViewOptions } from '../../ui/match/layout.ts';
import type { App } from '../app.ts';
import { matchToTakeOver } from '../pending-games.ts';
import { MatchBoards } from './match-boards.tsx';
import { MatchCard } from './match-card.tsx';
import { PlaybackControls } from './playback-controls.tsx';
import { MarkNote } from './review/mark-note.tsx';
import { createReview } from './review/review.ts';
import { startShowing } from './show-replay.ts';
import './viewer.css';
import './match-viewer.css';

const NAME_PX = 20;

export interface MatchViewerProps {
  app: App;
  match: NotedMatch;
  timeline: MatchTimeline;
  isStored: boolean;
}

export function MatchViewer({ app, match, timeline, isStored }: MatchViewerProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<GameView | null>(null);
  const player = useMemo(() => createMatchPlayer(timeline), [timeline]);
  const review = useMemo(() => createReview(player), [player]);
  const { round } = player.state.value.cursor;

  useLayoutEffect(() => {
    const started = startGameView(app, host.current as HTMLElement, matchViewOptions(round.worlds.length, NAME_PX));
    setView(started);
    return startShowing(app, started, player, review);
  }, [app, player, review]);

  function takeOver(seat: number): void {
    const cursor = player.playable((other) => other.round.state.living.includes(seat));
    matchToTakeOver.value = { round: cursor.branch(), player: seat, names: match.names };
    player.setPlaying(false);
    location.assign('#/versus');
  }

  return (
    <main class="viewer match-viewer">
      <div ref={host}>
        {view && <MatchBoards frames={app.frames} view={view} round={round} names={match.names} />}
        {view && <MarkNote review={review} view={view} world={round.worlds[review.seat.value]} />}
      </div>
      <PlaybackControls frames={app.frames} player={player} review={review} />
      <MatchCard
        app={app}
        player={player}
        review={review}
        match={match}
        played={timeline.played}
        round={round}
        isStored={isStored}
        onTakeOver={takeOver}
      />
    </main>
  );
}
