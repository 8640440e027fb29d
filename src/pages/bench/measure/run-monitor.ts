import type { Context } from '../contenders/contender.ts';
import { isGl } from './pixels.ts';

export type VoidCause = 'hidden' | 'context' | 'cancelled';

const MESSAGES: Record<VoidCause, string> = {
  hidden: 'the run is void: the tab was hidden',
  context: 'the run is void: a graphics context was lost',
  cancelled: 'the run was cancelled',
};

/** A run that gives no figures at all, rather than spoilt ones. */
export class VoidRun extends Error {
  override readonly cause: VoidCause;
  constructor(cause: VoidCause) {
    super(MESSAGES[cause]);
    this.cause = cause;
  }
}

/** Watches for whatever would spoil a run. */
export interface Watch {
  add(context: Context): void;
  /** Lets the browser run its other tasks. Throws a VoidRun if the run cannot go on. */
  pause(ms?: number): Promise<void>;
  stop(): void;
}

export function startWatch(signal: AbortSignal): Watch {
  const contexts: Context[] = [];
  const ended = new AbortController();
  // A message comes at once, where a timer would be held to 4 ms and a frame to the display's rate.
  const channel = new MessageChannel();
  let cause: VoidCause | null = document.hidden ? 'hidden' : null;

  function voidOn(target: EventTarget, event: string, why: VoidCause): void {
    target.addEventListener(event, () => (cause ??= why), { signal: ended.signal });
  }
  voidOn(document, 'visibilitychange', 'hidden');

  return {
    add(context) {
      contexts.push(context);
      voidOn(context.canvas, isGl(context) ? 'webglcontextlost' : 'contextlost', 'context');
    },
    async pause(ms = 0) {
      await new Promise((resume) => {
        if (ms > 0) setTimeout(resume, ms);
        else channel.port1.onmessage = resume;
        if (ms === 0) channel.port2.postMessage(null);
      });
      if (signal.aborted) throw new VoidRun('cancelled');
      if (contexts.some((context) => isGl(context) && context.isContextLost())) cause ??= 'context';
      if (cause) throw new VoidRun(cause);
    },
    stop() {
      ended.abort();
      channel.port1.close();
    },
  };
}
