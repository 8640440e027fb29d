/** A long job that can pause between steps. It yields how far it has come, from 0 to 1. */
export type Job<T> = Generator<number, T>;

export function runAtOnce<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
