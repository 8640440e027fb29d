import { listenTo } from './listen.ts';
import { PAD_SOURCES, type PadSource } from './pad-layout.ts';

export { Pad } from './pad-layout.ts';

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

/** For each pad, a bit for each of the source's buttons. */
interface Reading {
  source: PadSource;
  /** As the listeners have heard them. */
  heard: number[];
  polled: number[];
  /** Those that have been down ever since the pad was plugged in. */
  resting: number[];
}

/** Returns whether the listeners have something to hear. */
function read(
  { source, heard, polled, resting }: Reading,
  index: number,
  pad: Gamepad | null,
  isNew: boolean,
): boolean {
  heard[index] ??= 0;
  const bits = pad ? source.read(pad, heard[index]) : 0;
  resting[index] = source.mayRestPressed ? bits & (isNew ? ~0 : resting[index]) : 0;
  polled[index] = bits & ~resting[index];
  return polled[index] !== heard[index];
}

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // An insecure origin or an embedding page may forbid pads.
  }
}

/** `onPress` is told of every press, whichever listener takes it. */
export function startGamepads(onPress?: () => void): Gamepads {
  let listeners: { listener: PadListener; pad?: number }[] = [];
  const readings = PAD_SOURCES.map((source): Reading => ({ source, heard: [], polled: [], resting: [] }));
  const connected: boolean[] = [];
  let lookedAtMs = -Infinity;

  /** The highest button goes first, so that directions come before the others. */
  function emitChanges({ source: { first, byStick }, heard, polled }: Reading, isDown: boolean, timeMs: number): void {
    for (let pad = 0; pad < polled.length; pad++) {
      let changed = isDown ? polled[pad] & ~heard[pad] : heard[pad] & ~polled[pad];
      while (changed !== 0) {
        const bit = 31 - Math.clz32(changed);
        changed ^= 1 << bit;
        heard[pad] ^= 1 << bit;
        if (isDown) onPress?.();
        const isDownOnAnother = heard.some((others, index) => index !== pad && others & (1 << bit));
        const event: PadEvent = { type: 'button', pad, button: first + bit, isDown, byStick, timeMs };
        listeners.some((one) => (one.pad === undefined ? !isDownOnAnother : one.pad === pad) && one.listener(event));
      }
    }
  }

  function emitUnplugged(timeMs: number): void {
    listeners.some(({ listener }) => listener({ type: 'unplugged', timeMs }));
  }

  function poll(nowMs: number): void {
    // Asking allocates, so with no pad it is done twice a second: not every browser announces one.
    if (!connected.includes(true) && nowMs - lookedAtMs < 500) return;
    lookedAtMs = nowMs;
    const pads = connectedPads();
    let hasChanged = false;
    let isUnplugged = false;
    for (let index = 0; index < Math.max(pads.length, connected.length); index++) {
      const pad = pads[index]?.connected === false ? null : (pads[index] ?? null);
      isUnplugged ||= connected[index] && !pad;
      for (let i = 0; i < readings.length; i++) if (read(readings[i], index, pad, !connected[index])) hasChanged = true;
      connected[index] = pad !== null;
    }
    if (hasChanged) {
      for (const reading of readings) emitChanges(reading, false, nowMs);
      for (const reading of readings) emitChanges(reading, true, nowMs);
    }
    if (isUnplugged) emitUnplugged(nowMs);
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
