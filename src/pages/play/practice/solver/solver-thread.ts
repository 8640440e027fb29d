import type { Jobs } from './solver-worker.ts';

/** A search that nobody waits for has this long to end by itself, as a new worker takes time to start. */
const GRACE_MS = 250;

/** The solver, off the page's thread. Its worker starts at the first question. */
export interface SolverThread {
  /** Cancels the question before. */
  ask<Job extends keyof Jobs>(
    job: Job,
    inputs: Parameters<Jobs[Job]>,
    answer: (result: ReturnType<Jobs[Job]>) => void,
  ): void;
  /** No answer comes after it. */
  cancel(): void;
  stop(): void;
}

interface Asked {
  message: unknown;
  answer(result: never): void;
}

/** `onError` hears of a worker that could not load, or that threw. No answer comes then. */
export function createSolverThread(onError: () => void): SolverThread {
  let worker: Worker | null = null;
  let wanted: Asked | null = null;
  let running: Asked | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(): void {
    clearTimeout(timer);
    timer = undefined;
    running = null;
  }

  function terminate(): void {
    finish();
    worker?.terminate();
    worker = null;
  }

  function stop(): void {
    wanted = null;
    terminate();
  }

  function send(): void {
    if (running || !wanted) return;
    running = wanted;
    worker ??= new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => {
      const answered = running === wanted ? wanted : null;
      finish();
      if (answered) wanted = null;
      answered?.answer(data as never);
      send();
    };
    worker.onerror = () => {
      stop();
      onError();
    };
    worker.postMessage(running.message);
  }

  function cancel(): void {
    wanted = null;
    if (!running) return;
    timer ??= setTimeout(() => {
      terminate();
      send();
    }, GRACE_MS);
  }

  return {
    ask(job, inputs, answer) {
      cancel();
      wanted = { message: [job, inputs], answer };
      send();
    },
    cancel,
    stop,
  };
}
