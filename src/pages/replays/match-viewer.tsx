import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchTimeline } from '../../engine/match/timeline.ts';
import { type GameView, startGameView, type ViewOptions } from '../../session/game-view.ts';
import type { NotedMatch } from '../../storage/replays/game.ts';
import type { App } from '../app.ts';
import { matchToTakeOver } from '../pending-games.ts';
import { MatchBoards } from './match-boards.tsx';
import { MatchCard } from './match-card.tsx';
import { createMatchPlayer } from './match-player.ts';
import { PlaybackControls } from './playback-controls.tsx';
import { startShowing } from './show-replay.ts';
import './viewer.css';
import './match-viewer.css';

const ROOM_FOR_NAMES: ViewOptions = { margins: () => ({ top: 28, bottom: 0 }) };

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
  const { round } = player.state.value.cursor;

  useLayoutEffect(() => {
    const started = startGameView(app, host.current as HTMLElement, ROOM_FOR_NAMES);
    setView(started);
    return startShowing(app, started, player, (cursor) => cursor.round.worlds);
  }, [app, player]);

  function takeOver(seat: number): void {
    const cursor = player.playable((other) => other.round.state.living.includes(seat));
    matchToTakeOver.value = { round: cursor.branch(), player: seat, names: match.names };
    player.setPlaying(false);
    location.assign('#/versus');
  }

  return (
    <main class="viewer match-viewer">
      <div ref={host}>{view && <MatchBoards frames={app.frames} view={view} round={round} names={match.names} />}</div>
      <PlaybackControls frames={app.frames} player={player} />
      <MatchCard
        frames={app.frames}
        match={match}
        played={timeline.played}
        round={round}
        isStored={isStored}
        onTakeOver={takeOver}
      />
    </main>
  );
}
