import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BenchText } from '../../../text/bench.ts';
import { VoidRun } from '../measure/run-monitor.ts';
import type { Plan, Progress } from '../plan.ts';
import { type Outcome, runBenchmark } from '../run.ts';

export interface Run {
  /** Null unless a run is under way. */
  progress: Progress | null;
  /** Of the last run that ended well. A later one that does not leaves it in place. */
  outcome: Outcome | null;
  trouble: { say(text: BenchText): string } | null;
  start(plan: Plan): Promise<void>;
  cancel(): void;
}

/** Leaving the page cancels the run. */
export function useRun(): Run {
  const [progress, setProgress] = useState<Run['progress']>(null);
  const [outcome, setOutcome] = useState<Run['outcome']>(null);
  const [trouble, setTrouble] = useState<Run['trouble']>(null);
  const running = useRef<AbortController | null>(null);
  const cancel = (): void => running.current?.abort();
  useLayoutEffect(() => cancel, []);

  async function start(plan: Plan): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    setTrouble(null);
    setProgress({ step: 'preparing', contender: plan.contenders[0], done: 0 });
    try {
      setOutcome(await runBenchmark(plan, running.current.signal, setProgress));
    } catch (error) {
      setTrouble({
        say: (text) => (error instanceof VoidRun ? text.voids[error.cause] : text.failed((error as Error).message)),
      });
    } finally {
      running.current = null;
      setProgress(null);
    }
  }

  return { progress, outcome, trouble, start, cancel };
}
