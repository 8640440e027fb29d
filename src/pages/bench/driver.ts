import { ShaderError } from './contenders/block-shader.ts';
import { ContenderLacking } from './contenders/lacking.ts';
import type { Plan, Progress } from './plan.ts';
import type { Report } from './results/report.ts';
import { runBenchmark } from './run.ts';

export type DriverMessage =
  | { type: 'ready' }
  | { type: 'progress'; progress: Progress }
  | { type: 'done'; report: Report }
  | { type: 'failed'; message: string; isUsersFault: boolean };

/** Answers every message with its plan. */
type Driver = (message: DriverMessage) => Promise<Plan>;

declare global {
  interface Window {
    /** Only in the browser that `jfso bench` starts. */
    jfsoDriver?: Driver;
  }
}

/** Runs the command line's plan, and sends back its progress and its result. */
export async function runForDriver(driver: Driver): Promise<void> {
  try {
    const plan = await driver({ type: 'ready' });
    const never = new AbortController().signal;
    const { report } = await runBenchmark(plan, never, (progress) => driver({ type: 'progress', progress }));
    await driver({ type: 'done', report });
  } catch (error) {
    const isUsersFault = error instanceof ShaderError || error instanceof ContenderLacking;
    await driver({ type: 'failed', message: (error as Error).message, isUsersFault });
  }
}
