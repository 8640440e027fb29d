import { CLIP_HERTZ, type ClipPlan } from '../session/clip.ts';
import { startGameView } from '../session/game-view.ts';
import type { ReplayPlayer } from '../session/replay-player.ts';
import { matchViewOptions } from './match/layout.ts';

/** A recorded game or match from `fromMs` on, at its own speed. */
export function replayScene(player: ReplayPlayer, fromMs: number): ClipPlan['startScene'] {
  return (services, host) => {
    const { worlds, playTo } = player.boardsAt(fromMs);
    const view = startGameView(services, host, matchViewOptions(worlds.length, 0));
    view.show(worlds);
    return {
      draw(frame) {
        const elapsedMs = (frame * 1000) / CLIP_HERTZ;
        const gameMs = Math.min(fromMs + elapsedMs, player.timeline.result.time);
        playTo(gameMs);
        view.draw(elapsedMs, gameMs, frame / CLIP_HERTZ);
      },
      stop: view.stop,
    };
  };
}
