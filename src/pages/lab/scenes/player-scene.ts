import { signal } from '@preact/signals';
import { startWorld } from '../../../engine/start.ts';
import { type Command, isAction } from '../../../input/bindings.ts';
import { listenTo, onChange, stopAll } from '../../../input/listen.ts';
import { ROOM_FOR_FIGURES, startGameView } from '../../../session/game-view.ts';
import { createLiveGame, type LiveGame } from '../../../session/live-game.ts';
import { startPlayer } from '../../../session/player.ts';
import type { Services } from '../../../session/services.ts';
import type { Timeline } from '../lab-clock.ts';
import type { LabScene, SceneGame } from './scene.ts';

/** A game under the player's own settings. It runs, and takes keys, only while `host` has the focus. */
export function startPlayerScene(services: Services, host: HTMLElement, timeline: Timeline): LabScene {
  const view = startGameView(services, host, ROOM_FOR_FIGURES);
  const hasFocus = (): boolean => document.activeElement === host;

  function deal(): LiveGame {
    const { rules, kicks, handling, initialActions } = services.settings.value;
    const world = startWorld({ rules, kicks, handling, initialActions, seed: Math.floor(Math.random() * 2 ** 31) });
    view.show(world, { audible: true });
    return createLiveGame(world);
  }

  let live = deal();
  const game = signal<SceneGame>({ world: live.world, screen: 'ready' });
  const isPlaying = (): boolean => game.value.screen === 'playing';

  function pause(): void {
    if (!isPlaying()) return;
    live.stop(performance.now());
    game.value = { world: live.world, screen: 'paused' };
  }

  function play(): void {
    if (isPlaying() || !hasFocus()) return;
    if (live.world.state.phase !== 'playing') live = deal();
    live.run(performance.now(), player.heldActions());
    game.value = { world: live.world, screen: 'playing' };
    timeline.isRunning.value = true;
  }

  function onCommand(command: Command, isDown: boolean, timeMs: number): void {
    if (isAction(command)) live.key(command, isDown, timeMs);
    else if (isDown && command === 'pause') (isPlaying() ? pause : play)();
    else if (isDown) {
      pause();
      live = deal();
      play();
    }
  }

  const player = startPlayer(services, {
    surface: host,
    view,
    rules: () => live.world.options.rules,
    touched: () => (isPlaying() ? live.world : null),
    // Tab must always lead out, and a pad must reach the menus once the game is paused.
    takes: (command, event) =>
      hasFocus() && event?.code !== 'Tab' && (event !== undefined || isPlaying() || command === 'pause'),
    onCommand,
  });

  return {
    view,
    game,
    draw(nowMs) {
      live.frame(nowMs);
      if (isPlaying() && live.world.state.phase !== 'playing') game.value = { world: live.world, screen: 'over' };
      view.draw(timeline.steadyMs, live.clock.timeMs, timeline.seconds);
    },
    stop: stopAll(
      player.stop,
      view.stop,
      services.onInterruption(pause),
      onChange(timeline.isRunning, (isRunning) => isRunning || pause()),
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
