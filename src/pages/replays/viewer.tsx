import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { stopAll } from '../../input/listen.ts';
import { type GameView, ROOM_FOR_FIGURES, startGameView } from '../../session/game-view.ts';
import type { NotedReplay } from '../../storage/replays/game.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { Hud } from '../../ui/hud.tsx';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import { useObservable } from '../../ui/use-observable.ts';
import type { App } from '../app.ts';
import { gameToPlayOn } from '../pending-games.ts';
import { GameCard } from './game-card.tsx';
import { LiveKeys } from './live-keys.tsx';
import { Transport } from './playback-controls.tsx';
import { createProjector, type Projector } from './replay-player.ts';
import { startRemote } from './viewer-keys.ts';
import './viewer.css';

/** Any faster, and the sounds are only noise. */
const MAX_AUDIBLE_SPEED = 2;

export interface ViewerProps {
  app: App;
  game: NotedReplay;
  timeline: Timeline;
  isStored: boolean;
}

function startShowing(app: App, view: GameView, projector: Projector): () => void {
  function show(): void {
    const { cursor, speed } = projector.get();
    view.show(cursor.world, { audible: speed <= MAX_AUDIBLE_SPEED });
  }

  show();
  app.onScreen = () => {
    const { cursor, isPlaying } = projector.get();
    const { world } = cursor;
    return { world, screen: world.state.phase !== 'playing' ? 'over' : isPlaying ? 'playing' : 'paused' };
  };
  return stopAll(
    projector.subscribe(show),
    startRemote(app, projector),
    releasePointerFocus(),
    app.frames.add((nowMs) => {
      projector.frame(nowMs);
      view.draw(nowMs, projector.timeMs());
    }),
    view.stop,
    () => {
      app.onScreen = null;
    },
  );
}

export function Viewer({ app, game, timeline, isStored }: ViewerProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<GameView | null>(null);
  const projector = useMemo(() => createProjector(timeline), [timeline]);
  const { world, stats } = useObservable(projector).cursor;

  useLayoutEffect(() => {
    const started = startGameView(app, host.current as HTMLElement, ROOM_FOR_FIGURES);
    setView(started);
    return startShowing(app, started, projector);
  }, [app, projector]);

  function playOn(): void {
    const cursor = projector.playable();
    gameToPlayOn.set({ world: cursor.branch(), stats: { ...cursor.stats }, lostMs: 0 });
    projector.setPlaying(false);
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
      </div>
      <Transport frames={app.frames} timeline={timeline} projector={projector} />
      <GameCard game={game} timeline={timeline} isStored={isStored} onPlayOn={playOn}>
        <LiveKeys frames={app.frames} world={world} />
      </GameCard>
    </main>
  );
}
