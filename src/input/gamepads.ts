import { listenTo } from './listen.ts';

/** Buttons of the standard mapping. */
export const Pad = { A: 0, B: 1, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 } as const;
const BUTTONS = 17;
/** The left stick presses past the first, and releases inside the second. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.4;

/** `pad` is the browser's index of the pad. */
export type PadEvent =
  | { type: 'button'; pad: number; button: number; isDown: boolean; byStick: boolean; timeMs: number }
  | { type: 'unplugged'; timeMs: number };

/** Returns true to keep the event from the listeners that were added before it. */
export type PadListener = (event: PadEvent) => boolean | undefined;

export interface Gamepads {
  /** Call first in each frame. */
  poll(nowMs: number): void;
  /** With no `pad`, it hears them all as one: a button is down from the first pad's press to the last one's release. */
  listen(listener: PadListener, pad?: number): () => void;
  stop(): void;
}

function tiltBit(tilt: number, across: number, button: number, before: number): number {
  const wasDown = (before & (1 << button)) !== 0;
  return (wasDown ? tilt > STICK_RELEASE : tilt > STICK_PRESS && tilt >= Math.abs(across)) ? 1 << button : 0;
}

function stickBits({ axes }: Gamepad, before: number): number {
  const [x = 0, y = 0] = axes;
  return (
    tiltBit(-x, y, Pad.Left, before) |
    tiltBit(x, y, Pad.Right, before) |
    tiltBit(-y, x, Pad.Up, before) |
    tiltBit(y, x, Pad.Down, before)
  );
}

function buttonBits({ buttons }: Gamepad): number {
  let bits = 0;
  for (let button = 0; button < BUTTONS; button++) if (buttons[button]?.pressed) bits |= 1 << button;
  return bits;
}

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // An insecure origin or an embedding page may forbid pads.
  }
}

export function startGamepads(): Gamepads {
  let listeners: { listener: PadListener; pad?: number }[] = [];
  /** For each pad, a bit for each button: as the listeners have heard it, and as it was last polled. */
  const buttons = { heard: [] as number[], polled: [] as number[] };
  const sticks: typeof buttons = { heard: [], polled: [] };
  const connected: boolean[] = [];
  let lookedAtMs = -Infinity;

  /** A poll cannot tell the order of its changes. Releases go first, then directions before other buttons. */
  function emitChanges({ heard, polled }: typeof buttons, byStick: boolean, timeMs: number): void {
    for (const isDown of [false, true]) {
      for (let button = BUTTONS - 1; button >= 0; button--) {
        for (const [pad, bits] of polled.entries()) {
          if (!((isDown ? bits & ~heard[pad] : heard[pad] & ~bits) & (1 << button))) continue;
          heard[pad] ^= 1 << button;
          const isDownOnAnother = heard.some((others, index) => index !== pad && others & (1 << button));
          const event: PadEvent = { type: 'button', pad, button, isDown, byStick, timeMs };
          listeners.some((one) => (one.pad === undefined ? !isDownOnAnother : one.pad === pad) && one.listener(event));
        }
      }
    }
  }

  function poll(nowMs: number): void {
    // Asking allocates, so with no pad it is done twice a second: not every browser announces one.
    if (!connected.includes(true) && nowMs - lookedAtMs < 500) return;
    lookedAtMs = nowMs;
    const pads = connectedPads();
    let changes = 0;
    let isUnplugged = false;
    for (let index = 0; index < Math.max(pads.length, connected.length); index++) {
      const pad = pads[index]?.connected === false ? null : pads[index];
      isUnplugged ||= connected[index] && !pad;
      connected[index] = Boolean(pad);
      buttons.polled[index] = pad ? buttonBits(pad) : 0;
      sticks.polled[index] = pad ? stickBits(pad, sticks.heard[index]) : 0;
      changes |= (buttons.polled[index] ^ buttons.heard[index]) | (sticks.polled[index] ^ sticks.heard[index]);
    }
    if (changes) emitChanges(buttons, false, nowMs);
    if (changes) emitChanges(sticks, true, nowMs);
    if (isUnplugged) listeners.some(({ listener }) => listener({ type: 'unplugged', timeMs: nowMs }));
  }

  return {
    poll,
    listen(listener, pad) {
      listeners = [{ listener, pad }, ...listeners];
      return () => {
        listeners = listeners.filter((other) => other.listener !== listener);
      };
    },
    stop: listenTo(window, {
      gamepadconnected() {
        lookedAtMs = -Infinity;
      },
    }),
  };
}
