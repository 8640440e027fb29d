import type { World } from '../../engine/world.ts';
import { stopAll } from '../../input/listen.ts';
import type { GameView } from '../../session/game-view.ts';
import type { SeatCursor } from '../../session/seat-replay.ts';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { App } from '../app.ts';
import type { ReplayPlayer } from './replay-player.ts';
import { startViewerKeys } from './viewer-keys.ts';

/** Any faster, and the sounds are only noise. */
const MAX_AUDIBLE_SPEED = 2;

/** Joins a player to the frames, the view and the keys. Returns the way to stop them, the view included. */
export function startShowing<C extends SeatCursor>(
  app: App,
  view: GameView,
  player: ReplayPlayer<C>,
  worldsOf: (cursor: C) => readonly World[],
): () => void {
  app.onScreen = () => {
    const { cursor, isPlaying } = player.state.value;
    const { world } = cursor;
    return { world, screen: world.state.phase !== 'playing' ? 'over' : isPlaying ? 'playing' : 'paused' };
  };
  return stopAll(
    player.state.subscribe(({ cursor, speed, isPlaying }) =>
      view.show(worldsOf(cursor), { paused: !isPlaying, audible: speed <= MAX_AUDIBLE_SPEED }),
    ),
    startViewerKeys(app, player),
    releasePointerFocus(),
    app.frames.add((nowMs) => {
      player.frame(nowMs);
      view.draw(nowMs, player.timeMs());
    }),
    view.stop,
    () => {
      app.onScreen = null;
    },
  );
}
