import { listenTo } from './listen.ts';

/** Buttons of the standard mapping. */
export const Pad = { A: 0, B: 1, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 } as const;
const BUTTONS = 17;
/** The left stick presses past the first, and releases inside the second. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.4;

export type PadEvent =
  | { type: 'button'; button: number; isDown: boolean; byStick: boolean; timeMs: number }
  | { type: 'unplugged'; timeMs: number };

/** Returns true to keep the event from the listeners that were added before it. */
export type PadListener = (event: PadEvent) => boolean | undefined;

/** Every connected pad, as one. */
export interface Gamepads {
  /** Call first in each frame. */
  poll(nowMs: number): void;
  listen(listener: PadListener): () => void;
  stop(): void;
}

function lean(tilt: number, across: number, button: number, before: number): number {
  const wasDown = (before & (1 << button)) !== 0;
  return (wasDown ? tilt > STICK_RELEASE : tilt > STICK_PRESS && tilt >= Math.abs(across)) ? 1 << button : 0;
}

function stickBits({ axes }: Gamepad, before: number): number {
  const [x = 0, y = 0] = axes;
  return (
    lean(-x, y, Pad.Left, before) |
    lean(x, y, Pad.Right, before) |
    lean(-y, x, Pad.Up, before) |
    lean(y, x, Pad.Down, before)
  );
}

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // An insecure origin or an embedding page may forbid pads.
  }
}

export function startGamepads(): Gamepads {
  let listeners: PadListener[] = [];
  let buttons = 0;
  let stick = 0;
  let count = 0;
  let lookedAtMs = -Infinity;

  function emit(event: PadEvent): void {
    listeners.some((listener) => listener(event));
  }

  /** A poll cannot tell the order of its changes. Releases go first, then directions before other buttons. */
  function emitChanges(before: number, after: number, byStick: boolean, timeMs: number): void {
    for (const isDown of [false, true]) {
      const changed = isDown ? after & ~before : before & ~after;
      for (let button = BUTTONS - 1; button >= 0; button--) {
        if (changed & (1 << button)) emit({ type: 'button', button, isDown, byStick, timeMs });
      }
    }
  }

  function poll(nowMs: number): void {
    // Asking allocates, so with no pad it is done twice a second: not every browser announces one.
    if (count === 0 && nowMs - lookedAtMs < 500) return;
    lookedAtMs = nowMs;
    const [buttonsBefore, stickBefore, countBefore] = [buttons, stick, count];
    buttons = stick = count = 0;
    for (const pad of connectedPads()) {
      if (!pad || pad.connected === false) continue;
      count++;
      stick |= stickBits(pad, stickBefore);
      for (let button = 0; button < BUTTONS; button++) if (pad.buttons[button]?.pressed) buttons |= 1 << button;
    }
    if (buttons !== buttonsBefore) emitChanges(buttonsBefore, buttons, false, nowMs);
    if (stick !== stickBefore) emitChanges(stickBefore, stick, true, nowMs);
    if (count < countBefore) emit({ type: 'unplugged', timeMs: nowMs });
  }

  return {
    poll,
    listen(listener) {
      listeners = [listener, ...listeners];
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    stop: listenTo(window, {
      gamepadconnected() {
        lookedAtMs = -Infinity;
      },
    }),
  };
}
