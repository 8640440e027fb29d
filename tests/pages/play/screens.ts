import { signal } from '@preact/signals';
import { DEFAULT_HANDLING } from '../../../src/engine/options.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { createScreenMachine } from '../../../src/pages/play/screen-machine.ts';
import { createPerson } from '../../../src/session/seat-person.ts';

/** A screen machine with a person at it, on a clock that only `wait` moves. */
export function screensWith(options = {}, nextGame = undefined) {
  const settings = signal({ countdown: 'full', handling: DEFAULT_HANDLING, initialActions: false });
  const records = Object.assign(signal({ bests: {} }), { update: (change) => (records.value = change(records.value)) });
  const person = createPerson(() => {});
  const cues = [];
  let nowMs = 0;
  const screens = createScreenMachine({
    settings,
    records,
    sound: { play: (cue) => cues.push(cue) },
    nextGame: () =>
      nextGame?.() ?? { world: startWorld({ rules: 'modern', seed: 1, initialActions: false, ...options }) },
    seatsFor: (world) => [person.seatAt(world)],
    nowMs: () => nowMs,
  });
  return {
    screens,
    settings,
    records,
    cues,
    step: () => screens.current.value.step,
    game: () => screens.current.value.game,
    tap: (action) => person.controls.tap(action, nowMs),
    hold: (action) => person.controls.down(action, action, nowMs),
    wait(ms, frameMs = 10) {
      for (const endMs = nowMs + ms; nowMs < endMs; ) {
        nowMs += frameMs;
        screens.frame(nowMs);
      }
      return nowMs;
    },
  };
}
