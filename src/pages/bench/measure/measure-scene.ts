import type { Showing } from '../contenders/contender.ts';
import type { ContenderName } from '../plan.ts';
import type { Result, Summary } from '../results/report.ts';
import { timesOf, timingsOf } from '../results/result.ts';
import { quantile, summarize, toFourFigures } from '../results/statistics.ts';
import { type BenchScene, countBlocks, layersOf } from '../scenes/scene.ts';
import type { ActiveContender } from './frames.ts';
import { grownBy, heapBytes, liveHeapBytes } from './heap.ts';
import type { OpenContenders } from './open-contenders.ts';
import { finish, pictureDifference, readPicture } from './pixels.ts';
import { FULL_SCHEDULE, runRounds } from './rounds.ts';
import type { RunMonitor } from './run-monitor.ts';
import { countTraffic } from './traffic.ts';

const HEAP_FRAMES = 3;
const HEAP_MOST_MS = 1200;
/** Shares of a scene's progress: the rounds come between the set-up and the counts. */
const ROUNDS_FROM = 0.1;
const ROUNDS_TO = 0.85;

export type Pictures = Map<ContenderName, Uint8Array<ArrayBuffer>>;

export interface SceneResults {
  results: Result[];
  simulation: Summary;
  /** Each contender's drawing of the same moment. */
  pictures: Pictures;
}

interface Measured extends ActiveContender, Showing {
  name: ContenderName;
  retainedBytes: number | null;
}

/** Counts are of a frame in which there is something to draw. */
function stepToChange(scene: BenchScene): void {
  const [board] = scene.boards;
  const { revision } = board.blocks;
  do scene.step();
  while (scene.changes === 'some' && board.blocks.revision === revision);
}

/** The median of what a frame adds to the heap. A frame in which the collector ran is left out. */
async function measureHeapGrowth(contender: ActiveContender, monitor: RunMonitor): Promise<number | null> {
  const growths: number[] = [];
  const endsAtMs = performance.now() + HEAP_MOST_MS;
  for (let frame = 0; frame < HEAP_FRAMES && (growths.length === 0 || performance.now() < endsAtMs); frame++) {
    stepToChange(contender.scene);
    const before = await heapBytes(monitor);
    if (before === null) return null;
    contender.draw();
    await finish(contender.context);
    const growth = grownBy(before, await heapBytes(monitor)) ?? -1;
    if (growth >= 0) growths.push(growth);
  }
  return growths.length > 0 ? quantile(growths, 0.5) : null;
}

/** Measures every contender on one scene. */
export async function measureScene(
  { contenders, bake }: OpenContenders,
  scene: BenchScene,
  monitor: RunMonitor,
): Promise<SceneResults> {
  const atlas = bake(scene);
  const blocks = countBlocks(layersOf(scene));
  const measured: Measured[] = [];
  const pictures: Pictures = new Map();
  try {
    for (const [index, { name, context, show }] of contenders.entries()) {
      monitor.report('preparing', name, (ROUNDS_FROM * index) / contenders.length);
      const before = await liveHeapBytes(monitor);
      const contender: Measured = { ...show(scene, atlas), name, context, scene, retainedBytes: null };
      measured.push(contender);
      contender.draw();
      const picture = await readPicture(context);
      pictures.set(name, picture);
      const grown = grownBy(before, await liveHeapBytes(monitor));
      contender.retainedBytes = grown && Math.max(grown - picture.length, 0);
      await monitor.pause();
    }

    const turns = await runRounds(measured, FULL_SCHEDULE, monitor, (index, done) =>
      monitor.report('measuring', measured[index].name, ROUNDS_FROM + (ROUNDS_TO - ROUNDS_FROM) * done),
    );

    // Each has played to the last frame, and a pixel that it wrongly left alone on the way still shows.
    if (scene.recording) for (const { name, context } of measured) pictures.set(name, await readPicture(context));

    const turnsOf = (wanted: ContenderName) => turns[measured.findIndex(({ name }) => name === wanted)];
    const references = { jfso: turnsOf('jfso'), flat: turnsOf('flat') };
    const statistic = scene.recording ? 'mean' : 'median';
    const ours = pictures.get('jfso');
    const results: Result[] = [];
    for (const [index, contender] of measured.entries()) {
      const { name, context, draw, retainedBytes } = contender;
      monitor.report('measuring', name, ROUNDS_TO + ((1 - ROUNDS_TO) * index) / measured.length);
      scene.recording?.rewind();
      if (scene.recording) draw();
      const heapGrowthBytes = await measureHeapGrowth(contender, monitor);
      stepToChange(scene);
      const traffic = countTraffic(context, draw);
      await finish(context);
      await monitor.pause();
      const picture = pictures.get(name);
      results.push({
        contender: name,
        blocks,
        ...timingsOf(turns[index], references, statistic),
        ...traffic,
        heapGrowthBytes,
        retainedBytes,
        pictureDifference: picture && ours ? toFourFigures(pictureDifference(picture, ours)) : null,
      });
    }
    monitor.endPart();
    return { results, simulation: summarize(timesOf(turns.flat(), 'simulationMs'), statistic), pictures };
  } finally {
    for (const contender of measured) contender.stop();
  }
}
