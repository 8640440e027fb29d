import { type Bindings, commandOfButton, gameCommand, isTaken, PAD_PREFIX, type Taken } from './bindings.ts';
import type { Controls } from './controls.ts';
import { Pad, type PadEvent } from './gamepads.ts';

/** A hard drop on the d-pad this soon after a side was let go may be a thumb rolling across. */
const ROLL_GAP_MS = 60;
/** So it waits this long, to see whether a side follows. */
const ROLL_WAIT_MS = 90;
/** No thumb presses a button again this soon after letting it go: its contact has bounced. */
const BOUNCE_MS = 45;

export interface PadControls {
  /** Returns whether the game took the event. */
  handle(event: PadEvent): boolean;
  /** Call in each frame, after the poll. */
  update(nowMs: number): void;
}

/** Turns buttons into commands. While `hasRollGuard`, a d-pad that rolls from side to side never hard-drops. */
export function createPadControls(
  controls: Controls,
  bindings: () => Bindings,
  taken: (timeMs: number) => Taken,
  hasRollGuard: () => boolean = () => true,
): PadControls {
  const releasedAtMs = new Map<string, number>();
  const dPadPress = { button: -1, timeMs: 0 };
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
        releasedAtMs.set(control, timeMs);
        controls.up(control, timeMs);
        return false;
      }

      const command = gameCommand(commandOfButton(bindings(), button));
      if (!isTaken(taken(timeMs), command)) return false;
      // Some pads report their d-pad as the stick too.
      if (byStick && dPadPress.button === button && dPadPress.timeMs === timeMs) return true;
      if (button >= Pad.Up && button <= Pad.Right && !byStick) Object.assign(dPadPress, { button, timeMs });
      const isBounce = command === 'hardDrop' && timeMs - (releasedAtMs.get(control) ?? -Infinity) < BOUNCE_MS;
      const isRollable = command === 'hardDrop' && (button === Pad.Up || button === Pad.Down);
      const isGuarded = isRollable && hasRollGuard();
      if (!command || isBounce || (isRollable && byStick) || (isGuarded && sidesDown.size > 0)) return true;
      if (isGuarded && timeMs - sideUpAtMs < ROLL_GAP_MS) {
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
