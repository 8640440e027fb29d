import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Plan, Progress } from '../plan.ts';
import { type RunOutput, runBenchmark } from '../run.ts';

export interface Run {
  /** Null unless a run is under way. */
  progress: Progress | null;
  /** Of the last run that ended well. A later one that does not leaves it in place. */
  output: RunOutput | null;
  error: Error | null;
  start(plan: Plan): Promise<void>;
  cancel(): void;
}

/** Leaving the page cancels the run. */
export function useRun(): Run {
  const [progress, setProgress] = useState<Run['progress']>(null);
  const [output, setOutput] = useState<Run['output']>(null);
  const [error, setError] = useState<Run['error']>(null);
  const running = useRef<AbortController | null>(null);
  const cancel = (): void => running.current?.abort();
  useLayoutEffect(() => cancel, []);

  async function start(plan: Plan): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    setError(null);
    setProgress({ step: 'preparing', contender: plan.contenders[0], done: 0 });
    try {
      setOutput(await runBenchmark(plan, running.current.signal, setProgress));
    } catch (thrown) {
      setError(thrown as Error);
    } finally {
      running.current = null;
      setProgress(null);
    }
  }

  return { progress, output, error, start, cancel };
}
