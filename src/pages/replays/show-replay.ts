import { computed } from '@preact/signals';
import { stopAll } from '../../input/listen.ts';
import type { GameView } from '../../session/game-view.ts';
import type { ReplayPlayer } from '../../session/replay-player.ts';
import type { SeatCursor } from '../../session/seat-replay.ts';
import { releasePointerFocus } from '../../ui/pointer-focus.ts';
import type { App } from '../app.ts';
import type { Review } from './review/review.ts';
import { startViewerKeys } from './viewer-keys.ts';

/** Any faster, and the sounds are only noise. */
const MAX_AUDIBLE_SPEED = 2;

/** Joins a player and its review to the frames, the view and the keys. Returns the way to stop them, the view included. */
export function startShowing<C extends SeatCursor>(
  app: App,
  view: GameView,
  player: ReplayPlayer<C>,
  review: Review,
): () => void {
  const shown = computed(() => ({
    ...player.state.value,
    hint: review.current.value?.hint,
    hintBoard: review.seat.value,
  }));
  app.onScreen = () => {
    const { cursor, isPlaying } = player.state.value;
    const { world } = cursor;
    return { world, screen: world.state.phase !== 'playing' ? 'over' : isPlaying ? 'playing' : 'paused' };
  };
  return stopAll(
    shown.subscribe(({ cursor, speed, isPlaying, ...hint }) =>
      view.show(player.worldsOf(cursor), { paused: !isPlaying, audible: speed <= MAX_AUDIBLE_SPEED, ...hint }),
    ),
    review.start(),
    startViewerKeys(app, player, review),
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
