import { readEnvironment, webGpuAdapterOf } from './measure/environment.ts';
import { measureScene, type Pictures } from './measure/measure-scene.ts';
import { type OpenContenders, withContenders } from './measure/open-contenders.ts';
import { findMost, meetsBudget } from './measure/ramp.ts';
import { FULL_SCHEDULE } from './measure/rounds.ts';
import { type RunMonitor, startRunMonitor } from './measure/run-monitor.ts';
import { runSweep } from './measure/sweep.ts';
import { type OnProgress, type Plan, RAMP_RATES_HZ, type SceneName, type SceneView, SIZES } from './plan.ts';
import { type RampPoint, REPORT_FORMAT, type Report } from './results/report.ts';
import { createBoardScene } from './scenes/board.ts';
import { isClipped } from './scenes/fit.ts';
import { createPlayScene } from './scenes/play.ts';
import type { BenchScene } from './scenes/scene.ts';
import { createStormScene } from './scenes/storm.ts';
import { createWallScene } from './scenes/wall.ts';

const SCENE_MAKERS: Record<SceneName, (size: number, view: SceneView) => BenchScene> = {
  board: (_, view) => createBoardScene('positions', view),
  play: (_, view) => createPlayScene(view),
  storm: createStormScene,
  wall: createWallScene,
};

export interface RunOutput {
  report: Report;
  pictures: Pictures;
}

/** From the fastest rate to the slowest, as a load that meets one rate meets every slower one. */
async function runRamp(
  { contenders, bake }: OpenContenders,
  view: SceneView,
  monitor: RunMonitor,
): Promise<RampPoint[]> {
  const atlas = bake(createStormScene(1, view));
  const points: RampPoint[] = [];
  for (const hertz of RAMP_RATES_HZ.toReversed()) {
    for (const { name, context, show } of contenders) {
      monitor.report('ramping', name, points.length / (RAMP_RATES_HZ.length * contenders.length));
      const test = (blocks: number): Promise<boolean> => {
        const scene = createStormScene(blocks, view);
        const { draw, stop } = show(scene, atlas);
        return meetsBudget({ context, scene, draw }, 1000 / hertz, monitor).finally(stop);
      };
      const known = points.findLast(({ contender }) => contender === name)?.blocks ?? 0;
      points.push({ contender: name, hertz, blocks: await findMost(test, known, SIZES.storm.most) });
    }
  }
  return points.sort((a, b) => a.hertz - b.hertz);
}

/** Rejects with a RunAborted if it is cancelled or disturbed, and with a ShaderError if the shader is refused. */
export async function runBenchmark(plan: Plan, signal: AbortSignal, onProgress: OnProgress): Promise<RunOutput> {
  const hasCached = plan.scene === 'board';
  const parts = 1 + Number(hasCached) + Number(plan.sweep) + Number(plan.ramp);
  const monitor = startRunMonitor(signal, parts, onProgress);
  return withContenders(plan, monitor, async (opened) => {
    const scene = SCENE_MAKERS[plan.scene](plan.size, plan);
    const { results, simulation, pictures } = await measureScene(opened, scene, monitor);
    const cached = hasCached ? await measureScene(opened, createBoardScene('nothing', plan), monitor) : null;
    const sweep = plan.sweep ? await runSweep(opened, plan, monitor) : null;
    const ramp = plan.ramp ? await runRamp(opened, plan, monitor) : null;
    const report: Report = {
      format: REPORT_FORMAT.name,
      version: REPORT_FORMAT.version,
      date: new Date().toISOString(),
      ...readEnvironment(plan.canvas),
      scene: plan.scene,
      size: plan.size,
      cell: plan.cellPx,
      cellPx: scene.places[0].cellPx,
      clipped: isClipped(scene, plan.canvas),
      shader: plan.shader?.name ?? 'neon',
      rounds: FULL_SCHEDULE.rounds,
      simulation,
      results,
      cached: cached?.results ?? null,
      ramp,
      sweep,
      skipped: opened.skipped,
      webgpuAdapter: webGpuAdapterOf(opened.contenders.map(({ context }) => context)),
    };
    return { report, pictures };
  }).finally(monitor.stop);
}
