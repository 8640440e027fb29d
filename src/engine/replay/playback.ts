import { advanceTo, applyEntry } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import type { World } from '../world.ts';
import type { Job } from './job.ts';

const STEP_ENTRIES = 256;
const STEP_MS = 5000;

interface Playable<Entry> {
  timeOf(entry: Entry): number;
  apply(entry: Entry): void;
  advanceTo(timeMs: number): void;
}

/** Plays entries up to `endMs`, in short steps. Later ones are read, but never happen. */
export function* playSteps<Entry>(entries: Iterable<Entry>, endMs: number, game: Playable<Entry>): Job<void> {
  let count = 0;
  let stepAtMs = STEP_MS;

  function* stepTo(timeMs: number): Job<void> {
    for (; stepAtMs < timeMs; stepAtMs += STEP_MS) {
      game.advanceTo(stepAtMs);
      yield stepAtMs / endMs;
    }
  }

  for (const entry of entries) {
    const timeMs = game.timeOf(entry);
    if (timeMs > stepAtMs) yield* stepTo(Math.min(timeMs, endMs));
    if (timeMs <= endMs) game.apply(entry);
    if (++count % STEP_ENTRIES === 0) yield Math.min(timeMs, endMs) / (endMs || 1);
  }
  yield* stepTo(endMs);
  game.advanceTo(endMs);
}

export function playLog(world: World, entries: Iterable<LogEntry>, endMs: number): Job<void> {
  return playSteps(entries, endMs, {
    timeOf: ({ time }) => time,
    apply: (entry) => applyEntry(world, entry),
    advanceTo: (timeMs) => advanceTo(world, timeMs),
  });
}
