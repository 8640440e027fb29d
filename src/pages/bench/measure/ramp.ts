import { type ActiveContender, timeFrame } from './frames.ts';
import type { RunMonitor } from './run-monitor.ts';

const FIRST_LOAD = 64;
const GROWTH = 3;
/** The search ends when a load that passes is this close to one that does not. */
const CLOSE_ENOUGH = 1.08;
const WARM_UP_FRAMES = 2;
const PROBE_FRAMES = 20;
const LATE_FRAMES_ALLOWED = 2;

/** Whether nine frames in ten are drawn within `budgetMs`. */
export async function meetsBudget(contender: ActiveContender, budgetMs: number, monitor: RunMonitor): Promise<boolean> {
  let late = 0;
  for (let frame = -WARM_UP_FRAMES; frame < PROBE_FRAMES && late <= LATE_FRAMES_ALLOWED; frame++) {
    if ((await timeFrame(contender)).frameMs > budgetMs && frame >= 0) late++;
    await monitor.pause();
  }
  return late <= LATE_FRAMES_ALLOWED;
}

/** The largest load, up to `most`, that was seen to pass. `known` is one that passes, or 0. */
export async function findMost(test: (load: number) => Promise<boolean>, known: number, most: number): Promise<number> {
  let passed = known;
  let failed = Infinity;
  while (passed < most && failed > Math.max(passed * CLOSE_ENOUGH, passed + 1)) {
    const grown = Math.min(Math.max(passed * GROWTH, FIRST_LOAD), most);
    const load = failed === Infinity ? grown : Math.max(passed + 1, Math.floor(Math.sqrt(passed * failed)));
    // One stall of the machine must not cap the whole search, so a failure is tried twice.
    if ((await test(load)) || (await test(load))) passed = load;
    else failed = load;
  }
  return passed;
}
