import { advanceTo, applyEntry } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import type { World } from '../world.ts';
import type { Job } from './job.ts';

const STEP_ENTRIES = 256;
const STEP_MS = 5000;

/** Plays a log on a world up to `endMs`, in short steps. Later entries are read, but never happen. */
export function* playLog(world: World, entries: Iterable<LogEntry>, endMs: number): Job<void> {
  const { state } = world;
  let count = 0;
  let stepAtMs = STEP_MS;

  function* stepTo(timeMs: number): Job<void> {
    for (; stepAtMs < timeMs; stepAtMs += STEP_MS) {
      advanceTo(world, stepAtMs);
      yield stepAtMs / endMs;
    }
  }

  for (const entry of entries) {
    if (entry.time > stepAtMs) yield* stepTo(Math.min(entry.time, endMs));
    if (entry.time <= endMs) applyEntry(world, entry);
    if (++count % STEP_ENTRIES === 0) yield state.timeMs / (endMs || 1);
  }
  yield* stepTo(endMs);
  advanceTo(world, endMs);
}
