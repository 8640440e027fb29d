import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const SAMPLE_PATH = fileURLToPath(new URL('../../samples/bench-v1.json', import.meta.url));

/** A real result: the board, with jfso and particles, and a ramp. */
export function sample() {
  return JSON.parse(readFileSync(SAMPLE_PATH, 'utf8'));
}

/** The same report, as if every frame and CPU time had been `factor` times as long. */
export function scaled(report, factor: number) {
  const times = (summary) => Object.fromEntries(Object.entries<number>(summary).map(([key, ms]) => [key, ms * factor]));
  const results = report.results.map((result) => ({ ...result, frame: times(result.frame), cpu: times(result.cpu) }));
  return { ...report, results };
}
