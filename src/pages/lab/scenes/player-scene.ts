import { signal } from '@preact/signals';
import { startWorld } from '../../../engine/start.ts';
import { listenTo, onChange, stopAll } from '../../../input/listen.ts';
import { startDevices, startGestures } from '../../../session/devices.ts';
import { ROOM_FOR_FIGURES, startGameView } from '../../../session/game-view.ts';
import { createPerson } from '../../../session/seat-person.ts';
import type { Services } from '../../../session/services.ts';
import { createSession, type Session } from '../../../session/session.ts';
import type { LabClock } from '../lab-clock.ts';
import type { LabScene, SceneGame } from './scene.ts';

/** A game under the player's own settings. It runs, and takes keys, only while `host` has the focus. */
export function startPlayerScene(services: Services, host: HTMLElement, labClock: LabClock): LabScene {
  const view = startGameView(services, host, ROOM_FOR_FIGURES);
  const hasFocus = (): boolean => document.activeElement === host;
  const person = createPerson((command) => {
    if (command === 'pause' && isPlaying()) return pause();
    if (command === 'restart') {
      pause();
      session = newGame();
    }
    play();
  });

  function newGame(): Session {
    const { rules, kicks, handling, initialActions } = services.settings.value;
    const world = startWorld({ rules, kicks, handling, initialActions, seed: Math.floor(Math.random() * 2 ** 31) });
    view.show([world], { audible: true });
    return createSession([person.seatAt(world)]);
  }

  let session = newGame();
  const game = signal<SceneGame>({ world: session.seats[0].world, screen: 'ready' });
  const isPlaying = (): boolean => game.value.screen === 'playing';
  const hasEnded = (): boolean => session.seats[0].world.state.phase !== 'playing';

  function pause(): void {
    if (!isPlaying()) return;
    session.stop(hasEnded() ? undefined : performance.now());
    game.value = { ...game.value, screen: hasEnded() ? 'over' : 'paused' };
  }

  function play(): void {
    if (isPlaying() || !hasFocus()) return;
    if (hasEnded()) session = newGame();
    session.run(performance.now());
    game.value = { world: session.seats[0].world, screen: 'playing' };
    labClock.isRunning.value = true;
  }

  return {
    view,
    game,
    draw(nowMs) {
      session.frame(nowMs);
      if (hasEnded()) pause();
      view.draw(labClock.steadyMs, session.timeMs, labClock.seconds);
    },
    stop: stopAll(
      startDevices(services, person, {
        rules: () => game.value.world.options.rules,
        // Tab must always lead out, and a pad must reach the menus once the game is paused.
        menuKey: ({ code }) => code === 'Tab',
        taken: (device) => (!hasFocus() ? [] : device === 'keys' || isPlaying() ? 'all' : ['pause']),
      }),
      startGestures(host, view, person),
      view.stop,
      services.onInterruption(pause),
      onChange(labClock.isRunning, (isRunning) => isRunning || pause()),
      listenTo(host, {
        blur: pause,
        click() {
          host.focus();
          play();
        },
        keydown: ({ key }) => key === 'Enter' && play(),
      }),
    ),
  };
}
