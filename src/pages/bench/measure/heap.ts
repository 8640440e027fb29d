import type { RunMonitor } from './run-monitor.ts';

/** Chrome takes a new reading at most every 50 ms, unless it was started with --enable-precise-memory-info. */
const READING_LASTS_MS = 55;

const chrome = globalThis as { performance: { memory?: { usedJSHeapSize: number } }; gc?: () => void };

/** The JavaScript heap in use, with its typed arrays. Null outside Chromium. */
export async function heapBytes(monitor: RunMonitor): Promise<number | null> {
  if (!chrome.performance.memory) return null;
  await monitor.pause(chrome.gc ? 0 : READING_LASTS_MS);
  return chrome.performance.memory.usedJSHeapSize;
}

/** The same without its garbage. Null unless the browser lets a page collect it, as that of `jfso bench` does. */
export async function liveHeapBytes(monitor: RunMonitor): Promise<number | null> {
  if (!chrome.gc) return null;
  // Typed arrays are given back in the background, and the second collection waits for that.
  chrome.gc();
  chrome.gc();
  return heapBytes(monitor);
}

export function grownBy(before: number | null, after: number | null): number | null {
  return before === null || after === null ? null : after - before;
}
