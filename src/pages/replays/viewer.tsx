import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../engine/replay/timeline.ts';
import { type GameView, ROOM_FOR_FIGURES, startGameView } from '../../session/game-view.ts';
import type { NotedReplay } from '../../storage/replays/game.ts';
import { CallOuts } from '../../ui/call-outs.tsx';
import { Hud } from '../../ui/hud.tsx';
import { Scoreboard } from '../../ui/scoreboard.tsx';
import type { App } from '../app.ts';
import { gameToPlayOn } from '../pending-games.ts';
import { useLazy } from '../use-lazy.ts';
import { GameCard } from './game-card.tsx';
import { LiveKeys } from './live-keys.tsx';
import { PlaybackControls } from './playback-controls.tsx';
import { createReplayPlayer } from './replay-player.ts';
import { fileNameOf } from './sharing.ts';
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
  const [isExporting, setIsExporting] = useState(false);
  const video = useLazy(isExporting, () => import('./replay-video.tsx'));
  const { world, stats } = player.state.value.cursor;

  useLayoutEffect(() => {
    const started = startGameView(app, host.current as HTMLElement, ROOM_FOR_FIGURES);
    setView(started);
    return startShowing(app, started, player, ({ world }) => [world]);
  }, [app, player]);

  function playOn(): void {
    const cursor = player.playable();
    gameToPlayOn.value = { world: cursor.branch(), stats: { ...cursor.stats }, lostMs: 0 };
    player.setPlaying(false);
    location.assign('#/');
  }

  function exportVideo(): void {
    player.setPlaying(false);
    setIsExporting(true);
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
      <PlaybackControls frames={app.frames} player={player} />
      <GameCard game={game} timeline={timeline} isStored={isStored} onPlayOn={playOn} onExportVideo={exportVideo}>
        <LiveKeys frames={app.frames} world={world} />
      </GameCard>
      {video && (
        <video.ReplayVideo
          app={app}
          timeline={timeline}
          fileName={fileNameOf(game)}
          onClose={() => setIsExporting(false)}
        />
      )}
    </main>
  );
}
