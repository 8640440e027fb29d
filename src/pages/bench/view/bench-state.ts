import { computed, signal } from '@preact/signals';
import { openShared } from '../../../storage/saved.ts';
import { benchText } from '../../../text/bench.ts';
import { shadersText } from '../../../text/shaders.ts';
import { ShaderError } from '../contenders/block-shader.ts';
import { ContenderLacking } from '../contenders/lacking.ts';
import type { Pictures } from '../measure/measure-scene.ts';
import { RunAborted } from '../measure/run-monitor.ts';
import type { Plan, Progress } from '../plan.ts';
import { KEPT_RESULTS_FORMAT } from '../results/kept.ts';
import { MAX_REPORT_BYTES, ReportError, readReport } from '../results/read.ts';
import { runBenchmark } from '../run.ts';
import { DEFAULT_FORM, type Form, formLike } from './form.ts';

function describeFailure(error: Error): string {
  const text = benchText.value;
  if (error instanceof RunAborted) return text.aborted[error.cause];
  if (error instanceof ShaderError) return text.failed(error.describe(shadersText.value));
  if (error instanceof ContenderLacking) return text.skipped(error.skipped.contender, text.lacks[error.skipped.lacks]);
  return text.failed(error.message);
}

function createBenchState() {
  /** A run that ends badly leaves the last result in place. */
  const kept = openShared(KEPT_RESULTS_FORMAT);
  const form = signal(kept.value.latest ? formLike(DEFAULT_FORM, kept.value.latest) : DEFAULT_FORM);
  /** Of the result of that date. They are too large to store. */
  const pictures = signal<{ date: string; byContender: Pictures } | null>(null);
  /** Null unless a run is under way. */
  const progress = signal<Progress | null>(null);
  /** Of the last thing that the user did. It is a function, so that it follows a change of language. */
  const problem = signal<(() => string) | null>(null);
  let running: AbortController | null = null;

  return {
    kept,
    form,
    pictures,
    progress,
    problem,
    isRunning: computed(() => progress.value !== null),
    cancel: (): void => running?.abort(),
    edit(edited: Form): void {
      form.value = edited;
      problem.value = null;
    },
    /** Resolves to whether it gave a result. */
    async run(plan: Plan): Promise<boolean> {
      if (running) return false;
      running = new AbortController();
      problem.value = null;
      progress.value = { step: 'preparing', contender: plan.contenders[0], done: 0 };
      try {
        const output = await runBenchmark(plan, running.signal, (now) => (progress.value = now));
        pictures.value = { date: output.report.date, byContender: output.pictures };
        kept.update(({ earlier }) => ({ earlier, latest: output.report }));
        return true;
      } catch (error) {
        problem.value = () => describeFailure(error as Error);
        return false;
      } finally {
        running = null;
        progress.value = null;
      }
    },
    async compareWith(file: File): Promise<void> {
      problem.value = null;
      try {
        const earlier = readReport(new Uint8Array(await file.slice(0, MAX_REPORT_BYTES + 1).arrayBuffer()));
        kept.update(({ latest }) => ({ latest, earlier }));
        form.value = formLike(form.value, earlier);
      } catch (error) {
        const why = (): string =>
          error instanceof ReportError ? error.describe(benchText.value.reportFaults) : String(error);
        problem.value = () => benchText.value.unreadable(file.name, why());
      }
    },
  };
}

export type BenchState = ReturnType<typeof createBenchState>;

let state: BenchState | undefined;

/** The form and the results. They last as long as the tab, and the results are stored too. */
export function benchState(): BenchState {
  state ??= createBenchState();
  return state;
}
