import type { Gamepads } from '../input/gamepads.ts';
import { listenTo } from '../input/listen.ts';
import type { Interruption } from '../session/services.ts';
import { shellText } from '../text/shell.ts';
import { notify } from '../ui/notices.tsx';

/** An error that comes back sooner than this has never stopped, and its notice may stay dismissed. */
const SAME_FAULT_MS = 1000;

export interface Interruptions {
  listen(listener: (cause: Interruption) => void): () => void;
  interrupt(cause: Interruption): void;
  reportError(error: unknown): void;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * The one place that hears of everything which must stop a game, and tells the user why.
 * `screen` names what is in view, which changes if a game was stopped.
 */
export function createInterruptions(
  canvas: HTMLCanvasElement,
  gamepads: Gamepads,
  screen: () => string | undefined,
): Interruptions {
  const listeners = new Set<(cause: Interruption) => void>();
  const lastSeenMs = new Map<string, number>();
  let dismissLoss = (): void => {};

  function interrupt(cause: Interruption): void {
    for (const listener of [...listeners]) listener(cause);
  }

  /** Returns whether the error is a new one, as the same fault may come back in every frame. */
  function announce(message: string): boolean {
    const nowMs = performance.now();
    for (const [other, seenMs] of lastSeenMs) if (nowMs - seenMs > SAME_FAULT_MS) lastSeenMs.delete(other);
    const isNew = !lastSeenMs.has(message);
    lastSeenMs.set(message, nowMs);
    const before = screen();
    interrupt('error');
    if (isNew || screen() !== before) notify({ text: () => shellText.value.error(message) });
    return isNew;
  }

  listenTo(window, {
    blur: () => interrupt('away'),
    pagehide: () => interrupt('away'),
    // A late resize notification arrives as an error event with no error.
    error: ({ error, message }) => error && announce(message),
    unhandledrejection: ({ reason }) => announce(messageOf(reason)),
  });
  listenTo(document, { visibilitychange: () => document.hidden && interrupt('away') });
  listenTo(canvas, {
    webglcontextlost() {
      interrupt('context');
      dismissLoss = notify({ text: () => shellText.value.contextLost });
    },
    webglcontextrestored: () => dismissLoss(),
  });
  gamepads.listen((event) => {
    if (event.type !== 'unplugged') return false;
    interrupt('pad');
    notify({ text: () => shellText.value.padUnplugged, brief: true });
    return false;
  });

  return {
    interrupt,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    reportError(error) {
      if (announce(messageOf(error))) console.error(error);
    },
  };
}
