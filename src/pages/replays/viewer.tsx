import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { type GameView, ROOM_FOR_FIGURES, startGameView } from '../../session/game-view.ts';
import { createReplayPlayer } from '../../session/replay-player.ts';
import type { NotedReplay } from '../../storage/replays/game.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { Hud } from '../../ui/hud.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import type { App } from '../app.ts';
import { gameToPlayOn } from '../pending-games.ts';
import { GameCard } from './game-card.tsx';
import { LiveKeys } from './live-keys.tsx';
import { PlaybackControls } from './playback-controls.tsx';
import { MarkNote } from './review/mark-note.tsx';
import { createReview } from './review/review.ts';
import { startShowing } from './show-replay.ts';
import './viewer.css';

export interface ViewerProps {
  app: App;
  game: NotedReplay;
  timeline: Timeline;
  isStored: boolean;
}

export function Viewer({ app, game, timeline, isStored }: ViewerProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<GameView | null>(null);
  const player = useMemo(() => createReplayPlayer(timeline), [timeline]);
  const review = useMemo(() => createReview(player), [player]);
  const { world, stats } = player.state.value.cursor;

  useLayoutEffect(() => {
    const started = startGameView(app, host.current as HTMLElement, ROOM_FOR_FIGURES);
    setView(started);
    return startShowing(app, started, player, review);
  }, [app, player, review]);

  function playOn(): void {
    const cursor = player.playable();
    gameToPlayOn.value = { world: cursor.branch(), stats: { ...cursor.stats }, lostMs: 0 };
    player.setPlaying(false);
    location.assign('#/');
  }

  return (
    <main class="viewer">
      <div ref={host}>
        {view && (
          <Hud view={view}>
            <Scoreboard frames={app.frames} world={world} stats={stats} />
            <CallOuts world={world} />
          </Hud>
        )}
        {view && <MarkNote review={review} view={view} world={world} />}
      </div>
      <PlaybackControls frames={app.frames} player={player} review={review} />
      <GameCard
        app={app}
        player={player}
        review={review}
        game={game}
        timeline={timeline}
        isStored={isStored}
        onPlayOn={playOn}
      >
        <LiveKeys frames={app.frames} world={world} />
      </GameCard>
    </main>
  );
}
