import type { Context } from '../contenders/contender.ts';
import type { ContenderName, OnProgress, Progress } from '../plan.ts';
import { isGl, isWebGpu } from './pixels.ts';

export type AbortCause = 'hidden' | 'context' | 'cancelled';

const MESSAGES: Record<AbortCause, string> = {
  hidden: 'the run is void: the tab was hidden',
  context: 'the run is void: a graphics context was lost',
  cancelled: 'the run was cancelled',
};

/** A run that was cancelled or disturbed reports no figures, as they would be wrong. */
export class RunAborted extends Error {
  override readonly cause: AbortCause;
  constructor(cause: AbortCause) {
    super(MESSAGES[cause]);
    this.cause = cause;
  }
}

/** Reports a run's progress, and detects what would make its figures wrong: a hidden tab or a lost context. */
export interface RunMonitor {
  add(context: Context): void;
  /** `done` is of the part under way, from 0 to 1. */
  report(step: Progress['step'], contender: ContenderName, done: number): void;
  endPart(): void;
  /** Lets the browser run its other tasks. Throws a RunAborted if the run cannot go on. */
  pause(ms?: number): Promise<void>;
  stop(): void;
}

export function startRunMonitor(signal: AbortSignal, parts: number, onProgress: OnProgress): RunMonitor {
  const contexts: Context[] = [];
  const ended = new AbortController();
  // A message comes at once, where a timer would be held to 4 ms and a frame to the display's rate.
  const channel = new MessageChannel();
  let cause: AbortCause | null = document.hidden ? 'hidden' : null;
  let partsDone = 0;

  function abortOn(target: EventTarget, event: string, why: AbortCause): void {
    target.addEventListener(event, () => (cause ??= why), { signal: ended.signal });
  }
  abortOn(document, 'visibilitychange', 'hidden');

  return {
    add(context) {
      contexts.push(context);
      if (isWebGpu(context)) context.device.lost.then(() => (cause ??= 'context'));
      else abortOn(context.canvas, isGl(context) ? 'webglcontextlost' : 'contextlost', 'context');
    },
    report: (step, contender, done) => onProgress({ step, contender, done: (partsDone + done) / parts }),
    endPart: () => partsDone++,
    async pause(ms = 0) {
      await new Promise((resume) => {
        if (ms > 0) setTimeout(resume, ms);
        else channel.port1.onmessage = resume;
        if (ms === 0) channel.port2.postMessage(null);
      });
      if (signal.aborted) throw new RunAborted('cancelled');
      if (contexts.some((context) => isGl(context) && context.isContextLost())) cause ??= 'context';
      if (cause) throw new RunAborted(cause);
    },
    stop() {
      ended.abort();
      channel.port1.close();
    },
  };
}
