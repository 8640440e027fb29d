import { type Bindings, commandsFor, isTaken, PAD_PREFIX, type Taken } from './bindings.ts';
import type { Controls } from './controls.ts';
import { Pad, type PadEvent } from './gamepads.ts';

/** A hard drop on the d-pad this soon after a side was let go may be a thumb rolling across. */
const ROLL_GAP_MS = 60;
/** So it waits this long, to see whether a side follows. */
const ROLL_WAIT_MS = 90;

export interface PadControls {
  /** Returns whether the game took the event. */
  handle(event: PadEvent): boolean;
  /** Call in each frame, after the poll. */
  update(nowMs: number): void;
}

/** Turns buttons into commands. A d-pad that rolls from side to side never hard-drops. */
export function createPadControls(
  controls: Controls,
  bindings: () => Bindings,
  taken: (timeMs: number) => Taken,
): PadControls {
  const sidesDown = new Set<number>();
  let sideUpAtMs = -Infinity;
  let dropAtMs = Infinity;

  function confirmDrop(timeMs: number): void {
    if (dropAtMs === Infinity) return;
    dropAtMs = Infinity;
    controls.tap('hardDrop', timeMs);
  }

  function trackSides(button: number, isDown: boolean, timeMs: number): void {
    if (button !== Pad.Left && button !== Pad.Right) return;
    if (isDown) {
      sidesDown.add(button);
      dropAtMs = Infinity;
    } else {
      sidesDown.delete(button);
      sideUpAtMs = timeMs;
    }
  }

  return {
    update(nowMs) {
      if (nowMs >= dropAtMs) confirmDrop(nowMs);
    },
    handle(event) {
      if (event.type !== 'button') return false;
      const { button, isDown, byStick, timeMs } = event;
      const control = `${PAD_PREFIX}${button}${byStick ? 'Stick' : ''}`;
      if (!byStick) trackSides(button, isDown, timeMs);
      if (!isDown) {
        controls.up(control, timeMs);
        return false;
      }

      const [command] = commandsFor(bindings(), `${PAD_PREFIX}${button}`);
      if (!isTaken(taken(timeMs), command)) return false;
      const isRollable = command === 'hardDrop' && (button === Pad.Up || button === Pad.Down);
      if (!command || (isRollable && (byStick || sidesDown.size > 0))) return true;
      if (isRollable && timeMs - sideUpAtMs < ROLL_GAP_MS) {
        dropAtMs = timeMs + ROLL_WAIT_MS;
      } else {
        // A drop that was waiting came first, and so goes first.
        confirmDrop(timeMs);
        controls.down(control, command, timeMs);
      }
      return true;
    },
  };
}
