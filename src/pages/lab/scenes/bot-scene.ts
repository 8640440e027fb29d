import { signal } from '@preact/signals';
import { startWorld } from '../../../engine/start.ts';
import { listen } from '../../../engine/world.ts';
import { lastClearAfter, NO_CLEAR } from '../../../render/board-light.ts';
import { ROOM_FOR_FIGURES, startGameView } from '../../../session/game-view.ts';
import { botSeat } from '../../../session/seat.ts';
import type { Services } from '../../../session/services.ts';
import { createSession } from '../../../session/session.ts';
import type { LabClock } from '../lab-clock.ts';
import type { LabScene, SceneGame } from './scene.ts';

/** A new game starts this often, so that a jump to any time has little to play again. */
const GAME_SECONDS = 120;
/** So that there is a stack to look at from the first frame. */
const HEAD_START_MS = 9000;

/** The bot's game is a function of the time alone, so scrubbing moves it too. */
export function startBotScene(services: Services, host: HTMLElement, labClock: LabClock): LabScene {
  const view = startGameView(services, host, ROOM_FOR_FIGURES);
  const roundNow = (): number => Math.floor(labClock.seconds / GAME_SECONDS);
  const gameMs = (): number => (labClock.seconds % GAME_SECONDS) * 1000 + HEAD_START_MS;
  /** In the game's time. */
  let lastClear = NO_CLEAR;

  function begin() {
    const world = startWorld({ rules: 'modern', mode: 'marathon', seed: roundNow() + 1 });
    lastClear = NO_CLEAR;
    listen(world, (event) => (lastClear = lastClearAfter(lastClear, event, world.state.timeMs)));
    const session = createSession([botSeat(world)]);
    session.playTo(gameMs());
    view.show([world]);
    return { world, session, round: roundNow(), jumps: labClock.jumps };
  }

  let playing = begin();
  const game = signal<SceneGame>({ world: playing.world, screen: 'playing' });
  return {
    view,
    game,
    draw() {
      if (playing.round !== roundNow() || playing.jumps !== labClock.jumps) {
        playing = begin();
        game.value = { world: playing.world, screen: 'playing' };
      }
      playing.session.playTo(gameMs());
      view.setLastClear(lastClear.lines, gameMs() - lastClear.atMs);
      view.draw(labClock.steadyMs, gameMs(), labClock.seconds);
    },
    stop: view.stop,
  };
}
