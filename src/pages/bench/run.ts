import { readEnvironment } from './measure/environment.ts';
import { type Pictures, runHeat } from './measure/measure-scene.ts';
import { type Field, withField } from './measure/open-contenders.ts';
import { findMost, holds } from './measure/ramp.ts';
import { ROUNDS } from './measure/rounds.ts';
import { startWatch, type Watch } from './measure/run-monitor.ts';
import { type Plan, type Progress, RAMP_RATES_HZ, type SceneName, SIZES } from './plan.ts';
import { type RampPoint, REPORT_FORMAT, REPORT_VERSION, type Report } from './results/report.ts';
import { createBoardScene } from './scenes/board.ts';
import type { BenchScene } from './scenes/scene.ts';
import { createStormScene } from './scenes/storm.ts';
import { createWallScene } from './scenes/wall.ts';

const SCENE_MAKERS: Record<SceneName, (size: number) => BenchScene> = {
  board: () => createBoardScene('positions'),
  storm: createStormScene,
  wall: createWallScene,
};

export interface Outcome {
  report: Report;
  pictures: Pictures;
}

type Tell = (progress: Progress) => void;

/** From the fastest rate to the slowest, as what holds one rate holds the next. */
async function runRamp({ entrants, bake }: Field, watch: Watch, tell: Tell): Promise<RampPoint[]> {
  const atlas = bake(createStormScene(1));
  const points: RampPoint[] = [];
  for (const hertz of RAMP_RATES_HZ.toReversed()) {
    for (const { name, context, show } of entrants) {
      tell({ step: 'ramping', contender: name, done: points.length / (RAMP_RATES_HZ.length * entrants.length) });
      const test = (blocks: number): Promise<boolean> => {
        const scene = createStormScene(blocks);
        const { draw, stop } = show(scene, atlas);
        return holds({ context, scene, draw }, 1000 / hertz, watch).finally(stop);
      };
      const known = points.findLast(({ contender }) => contender === name)?.blocks ?? 0;
      points.push({ contender: name, hertz, blocks: await findMost(test, known, SIZES.storm.most) });
    }
  }
  return points.sort((a, b) => a.hertz - b.hertz);
}

/** Rejects with a VoidRun if it is cancelled or disturbed, and with a ShaderError if the shader is refused. */
export async function runBenchmark(plan: Plan, signal: AbortSignal, onProgress: Tell): Promise<Outcome> {
  const hasCached = plan.scene === 'board';
  const parts = 1 + Number(hasCached) + Number(plan.ramp);
  const tellOf =
    (part: number): Tell =>
    (progress) =>
      onProgress({ ...progress, done: (part + progress.done) / parts });

  const watch = startWatch(signal);
  return withField(plan, watch, async (field) => {
    const { results, simulation, pictures } = await runHeat(
      field,
      SCENE_MAKERS[plan.scene](plan.size),
      watch,
      tellOf(0),
    );
    const cached = hasCached ? (await runHeat(field, createBoardScene('nothing'), watch, tellOf(1))).results : null;
    const ramp = plan.ramp ? await runRamp(field, watch, tellOf(parts - 1)) : null;
    const report: Report = {
      format: REPORT_FORMAT,
      version: REPORT_VERSION,
      date: new Date().toISOString(),
      ...readEnvironment(),
      scene: plan.scene,
      size: plan.size,
      shader: plan.shader?.name ?? 'neon',
      rounds: ROUNDS,
      simulation,
      results,
      cached,
      ramp,
    };
    return { report, pictures };
  }).finally(watch.stop);
}
