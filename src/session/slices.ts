import type { Job } from '../engine/replay/job.ts';

const SLICE_MS = 8;

/** A message rather than a timer, which would wait 4 ms, or a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Lets the page draw and answer while the job runs. `onProgress` may throw to abandon it. */
export async function runInSlices<T>(job: Job<T>, onProgress?: (done: number) => void): Promise<T> {
  for (let restAt = Date.now() + SLICE_MS; ; ) {
    const step = job.next();
    if (step.done) return step.value;
    if (Date.now() < restAt) continue;
    onProgress?.(step.value);
    await nextTask();
    restAt = Date.now() + SLICE_MS;
  }
}
