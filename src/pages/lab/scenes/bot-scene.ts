import { signal } from '@preact/signals';
import { advanceTo } from '../../../engine/clock.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, type World } from '../../../engine/world.ts';
import { createLastEvents, recordEvent } from '../../../render/last-events.ts';
import { ROOM_FOR_FIGURES, startGameView } from '../../../session/game-view.ts';
import { botSeat, type Seat } from '../../../session/seat.ts';
import type { Services } from '../../../session/services.ts';
import { createSession } from '../../../session/session.ts';
import type { LabClock } from '../lab-clock.ts';
import type { LabScene, SceneGame } from './scene.ts';
import { playEvent, stageEvent } from './staged-events.ts';

/** A new game starts this often, so that a jump to any time has little to play again. */
const GAME_SECONDS = 120;
/** So that there is a stack to look at from the first frame. */
const HEAD_START_MS = 9000;
/** After a staged event, the bot waits this long, so that nothing else is mixed with it. */
const WAIT_MS = 2500;

function lateBotSeat(world: World): Seat {
  let bot: Seat | undefined;
  return {
    world,
    playTo(timeMs) {
      advanceTo(world, Math.min(timeMs, WAIT_MS));
      if (timeMs < WAIT_MS) return;
      bot ??= botSeat(world);
      bot.playTo(timeMs);
    },
  };
}

/** The bot's game is a function of the time alone, so scrubbing moves it too. That also ends a staged game. */
export function startBotScene(services: Services, host: HTMLElement, labClock: LabClock): LabScene {
  const view = startGameView(services, host, ROOM_FOR_FIGURES);
  const roundNow = (): number => Math.floor(labClock.seconds / GAME_SECONDS);
  /** On the lab's clock, when the game's own was at 0. */
  let startMs = 0;
  const gameMs = (): number => labClock.seconds * 1000 - startMs;
  /** In the game's time. */
  let last = createLastEvents();

  function begin(staged?: World) {
    const world = staged ?? startWorld({ rules: 'modern', mode: 'marathon', seed: roundNow() + 1 });
    startMs = staged ? labClock.seconds * 1000 : roundNow() * GAME_SECONDS * 1000 - HEAD_START_MS;
    last = createLastEvents();
    listen(world, (event) => recordEvent(last, event, world.rules, world.state.timeMs));
    const session = createSession([staged ? lateBotSeat(world) : botSeat(world)]);
    session.playTo(gameMs());
    view.show([world]);
    return { world, session, round: roundNow(), jumps: labClock.jumps, isStaged: staged !== undefined };
  }

  let playing = begin();
  const game = signal<SceneGame>({ world: playing.world, screen: 'playing' });

  function restart(staged?: World): void {
    playing = begin(staged);
    game.value = { world: playing.world, screen: 'playing' };
  }

  function draw(): void {
    const hasToppedOut = playing.isStaged && playing.world.state.phase !== 'playing' && gameMs() > WAIT_MS;
    if (hasToppedOut || playing.round !== roundNow() || playing.jumps !== labClock.jumps) restart();
    playing.session.playTo(gameMs());
    view.setLastEvents(last, gameMs());
    view.draw(labClock.steadyMs, gameMs(), labClock.seconds);
  }

  return {
    view,
    game,
    draw,
    fire(event) {
      restart(stageEvent(event));
      playEvent(playing.world, event);
    },
    stop: view.stop,
  };
}
