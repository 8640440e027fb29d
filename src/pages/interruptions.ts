import type { Gamepads } from '../input/gamepads.ts';
import { listenTo } from '../input/listen.ts';
import type { Interruption } from '../session/services.ts';
import { shellText } from '../text/shell.ts';
import { notify, notifyOnce } from '../ui/notices.tsx';

export interface Interruptions {
  listen(listener: (cause: Interruption) => void): () => void;
  reportError(error: unknown): void;
}

/** The one place that hears of everything which must stop a game, and tells the user why. */
export function createInterruptions(canvas: HTMLCanvasElement, gamepads: Gamepads): Interruptions {
  const listeners = new Set<(cause: Interruption) => void>();
  let lastMessage = '';
  let dismissLoss = (): void => {};

  function interrupt(cause: Interruption): void {
    for (const listener of [...listeners]) listener(cause);
  }

  function announce(message: string): void {
    interrupt('error');
    notifyOnce(`error ${message}`, { text: () => shellText.value.error(message) });
  }

  listenTo(window, {
    blur: () => interrupt('away'),
    pagehide: () => interrupt('away'),
    // A late resize notification arrives as an error event with no error.
    error: ({ error, message }) => error && announce(message),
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
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    reportError(error) {
      const message = error instanceof Error ? error.message : String(error);
      // The same fault may come back in every frame.
      if (message !== lastMessage) console.error(error);
      lastMessage = message;
      announce(message);
    },
  };
}
