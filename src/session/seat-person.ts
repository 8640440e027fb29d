import type { Action } from '../engine/actions.ts';
import { advanceTo, applyEntry, release, releaseAll } from '../engine/clock.ts';
import type { World } from '../engine/world.ts';
import { isAction } from '../input/bindings.ts';
import { type Controls, createControls } from '../input/controls.ts';
import type { Seat } from './seat.ts';

/** A person outlasts their games, so that a key held from one to the next stays down. */
export interface Person {
  /** What their devices press. */
  readonly controls: Controls;
  /** The board that their keys now reach. Null unless the session of their seat is running. */
  world: World | null;
  /** The timestamp of their last press of an action's key. */
  pressedAtMs: number;
  seatAt(world: World): Seat;
}

/** Carries the held keys into play, and the countdown's turns and hold. Hold goes first, so the turns are the next piece's. */
function carryKeys(world: World, held: Action[], pressed: Action[]): void {
  const { timeMs: time, tuning } = world.state;
  const taps = time === 0 && tuning.handling.countdownTaps ? pressed : [];
  const isHold = (action: Action): number => Number(action === 'hold');
  taps.sort((a, b) => isHold(b) - isHold(a));
  for (const action of [...taps, ...held.filter((key) => !taps.includes(key))]) {
    release(world, action);
    applyEntry(world, { type: 'carry', time, action });
    if (!held.includes(action)) release(world, action);
  }
}

/** `onCommand` hears the presses that are for the page, not the engine. */
export function createPerson(onCommand: (command: 'pause' | 'restart', wallMs: number) => void): Person {
  let gameTimeAt: (wallMs: number) => number;
  /** The turns and holds pressed since they took a seat, until its game runs. */
  let pressed: Action[] = [];

  /** Applies a key at once, at its own time, so that the very next frame shows it. */
  const controls = createControls((action, isDown, wallMs) => {
    if (!isAction(action)) return isDown && onCommand(action, wallMs);
    if (isDown) person.pressedAtMs = wallMs;
    if (person.world)
      applyEntry(person.world, { type: isDown ? 'press' : 'release', time: gameTimeAt(wallMs), action });
    else if (isDown && /^(rotate|hold)/.test(action)) pressed.push(action);
  });

  const person: Person = {
    controls,
    world: null,
    pressedAtMs: -Infinity,
    seatAt(world) {
      pressed = [];
      return {
        world,
        playTo: (timeMs) => advanceTo(world, timeMs),
        start(timeAt) {
          person.world = world;
          gameTimeAt = timeAt;
          // A game that comes from a replay or a checkpoint may have keys down that nobody is holding.
          releaseAll(world);
          carryKeys(world, controls.held().filter(isAction), pressed.splice(0));
        },
        stop() {
          person.world = null;
          releaseAll(world);
        },
      };
    },
  };
  return person;
}
