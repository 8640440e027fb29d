import type { ContenderName, Plan } from '../plan.ts';
import type { SweepPoint } from '../results/report.ts';
import { timingsOf } from '../results/result.ts';
import { createStormScene } from '../scenes/storm.ts';
import type { ActiveContender } from './frames.ts';
import type { OpenContenders } from './open-contenders.ts';
import { runRounds, type Schedule } from './rounds.ts';
import type { RunMonitor } from './run-monitor.ts';

const COUNTS = [100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000];
const USUAL_MOST = 100_000;
const TOO_SLOW_MS = 150;
const SCHEDULE: Schedule = {
  rounds: 3,
  warmUp: { leastMs: 40, leastFrames: 2, mostFrames: 50, mostMs: 150 },
  turn: { leastMs: 40, leastFrames: 1, mostFrames: 50, mostMs: 150 },
};

/** Up to 100,000, or to the plan's own storm if that is larger. */
export function sweepCounts({ scene, size }: Pick<Plan, 'scene' | 'size'>): number[] {
  const most = scene === 'storm' ? Math.max(size, USUAL_MOST) : USUAL_MOST;
  return [...COUNTS.filter((count) => count < most), most];
}

/** A contender stops once its frames are slow because of the blocks. A filter's are slow with any number. */
export function goesOn(points: readonly SweepPoint[], name: ContenderName): boolean {
  const times = points.filter(({ contender }) => contender === name).map(({ frameMs }) => frameMs);
  return times.length === 0 || times[times.length - 1] < Math.max(TOO_SLOW_MS, 2 * times[0]);
}

/** Times storms of more and more blocks. At each count, the contenders take turns. */
export async function runSweep(
  { contenders, bake }: OpenContenders,
  plan: Plan,
  monitor: RunMonitor,
): Promise<SweepPoint[]> {
  const atlas = bake(createStormScene(1, plan));
  const counts = sweepCounts(plan);
  const points: SweepPoint[] = [];
  for (const [step, blocks] of counts.entries()) {
    const scene = createStormScene(blocks, plan);
    const left = contenders.filter(({ name }) => goesOn(points, name));
    const shown: (ActiveContender & { stop(): void })[] = [];
    try {
      for (const { context, show } of left) shown.push({ ...show(scene, atlas), context, scene });
      const turns = await runRounds(shown, SCHEDULE, monitor, (index, done) =>
        monitor.report('sweeping', left[index].name, (step + done) / counts.length),
      );
      for (const [index, { name }] of left.entries()) {
        const { cpuMs, frameMs, frame } = timingsOf(turns[index], {}, 'median');
        points.push({ contender: name, blocks, cpuMs, frameMs, frame });
      }
    } finally {
      for (const { stop } of shown) stop();
    }
  }
  monitor.endPart();
  return points;
}
