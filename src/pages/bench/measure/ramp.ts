import { type Runner, timeFrame } from './frames.ts';
import type { Watch } from './run-monitor.ts';

const FIRST_LOAD = 64;
const GROWTH = 3;
/** The search ends when a load that holds is this close to one that does not. */
const CLOSE_ENOUGH = 1.08;
const WARM_UP_FRAMES = 2;
const PROBE_FRAMES = 20;
const LATE_FRAMES_ALLOWED = 2;

/** Whether nine frames in ten are drawn within `budgetMs`. */
export async function holds(runner: Runner, budgetMs: number, watch: Watch): Promise<boolean> {
  let late = 0;
  for (let frame = -WARM_UP_FRAMES; frame < PROBE_FRAMES && late <= LATE_FRAMES_ALLOWED; frame++) {
    if (timeFrame(runner).frameMs > budgetMs && frame >= 0) late++;
    await watch.pause();
  }
  return late <= LATE_FRAMES_ALLOWED;
}

/** The largest load, up to `most`, that was seen to hold. `known` is one that holds, or 0. */
export async function findMost(test: (load: number) => Promise<boolean>, known: number, most: number): Promise<number> {
  let held = known;
  let failed = Infinity;
  while (held < most && failed > Math.max(held * CLOSE_ENOUGH, held + 1)) {
    const grown = Math.min(Math.max(held * GROWTH, FIRST_LOAD), most);
    const load = failed === Infinity ? grown : Math.max(held + 1, Math.floor(Math.sqrt(held * failed)));
    // One hiccup of the machine must not cap the whole search, so a failure is tried twice.
    if ((await test(load)) || (await test(load))) held = load;
    else failed = load;
  }
  return held;
}
