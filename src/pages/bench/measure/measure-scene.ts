import type { Showing } from '../contenders/contender.ts';
import type { ContenderName, Progress } from '../plan.ts';
import type { Result } from '../results/report.ts';
import { timesOf, timingsOf } from '../results/result.ts';
import { quantile, type Summary, summarize, tidy } from '../results/statistics.ts';
import { type BenchScene, countBlocks, layersOf } from '../scenes/scene.ts';
import type { Runner } from './frames.ts';
import { grownBy, heapBytes, liveHeapBytes } from './heap.ts';
import type { Field } from './open-contenders.ts';
import { finish, pictureDifference, readPixels } from './pixels.ts';
import { runRounds } from './rounds.ts';
import type { Watch } from './run-monitor.ts';
import { countTraffic } from './traffic.ts';

const HEAP_FRAMES = 3;
const HEAP_MOST_MS = 1200;
/** Shares of a heat's progress: the rounds stand between the set-up and the counts. */
const ROUNDS_FROM = 0.1;
const ROUNDS_TO = 0.85;

export type Pictures = Map<ContenderName, Uint8Array<ArrayBuffer>>;

export interface Heat {
  results: Result[];
  simulation: Summary;
  /** Each contender's drawing of the same moment. */
  pictures: Pictures;
}

interface Entry extends Runner, Showing {
  name: ContenderName;
  retainedBytes: number | null;
}

/** The median of what a frame adds to the heap. A frame in which the collector ran says nothing. */
async function measureHeapGrowth({ scene, draw, context }: Runner, watch: Watch): Promise<number | null> {
  const growths: number[] = [];
  const endsAtMs = performance.now() + HEAP_MOST_MS;
  for (let frame = 0; frame < HEAP_FRAMES && (growths.length === 0 || performance.now() < endsAtMs); frame++) {
    scene.step();
    const before = await heapBytes(watch);
    if (before === null) return null;
    draw();
    finish(context);
    const growth = grownBy(before, await heapBytes(watch)) ?? -1;
    if (growth >= 0) growths.push(growth);
  }
  return growths.length > 0 ? quantile(growths, 0.5) : null;
}

/** Measures every contender on one scene. */
export async function runHeat(
  field: Field,
  scene: BenchScene,
  watch: Watch,
  tell: (progress: Progress) => void,
): Promise<Heat> {
  const atlas = field.bake(scene);
  const blocks = countBlocks(layersOf(scene));
  const entries: Entry[] = [];
  const pictures: Pictures = new Map();
  try {
    for (const [index, { name, context, show }] of field.entrants.entries()) {
      tell({ step: 'preparing', contender: name, done: (ROUNDS_FROM * index) / field.entrants.length });
      const before = await liveHeapBytes(watch);
      const entry: Entry = { ...show(scene, atlas), name, context, scene, retainedBytes: null };
      entries.push(entry);
      entry.draw();
      const picture = readPixels(context);
      pictures.set(name, picture);
      const grown = grownBy(before, await liveHeapBytes(watch));
      entry.retainedBytes = grown && Math.max(grown - picture.length, 0);
      await watch.pause();
    }

    const turns = await runRounds(entries, watch, (index, done) =>
      tell({ step: 'measuring', contender: entries[index].name, done: ROUNDS_FROM + (ROUNDS_TO - ROUNDS_FROM) * done }),
    );

    const jfso = { turns: turns[entries.findIndex(({ name }) => name === 'jfso')], picture: pictures.get('jfso') };
    const results: Result[] = [];
    for (const [index, entry] of entries.entries()) {
      const { name, context, draw, retainedBytes } = entry;
      tell({ step: 'measuring', contender: name, done: ROUNDS_TO + ((1 - ROUNDS_TO) * index) / entries.length });
      const heapGrowthBytes = await measureHeapGrowth(entry, watch);
      scene.step();
      const traffic = countTraffic(context, draw);
      finish(context);
      await watch.pause();
      const picture = pictures.get(name);
      results.push({
        contender: name,
        blocks,
        ...timingsOf(turns[index], jfso.turns),
        ...traffic,
        heapGrowthBytes,
        retainedBytes,
        pictureDifference: picture && jfso.picture ? tidy(pictureDifference(picture, jfso.picture)) : null,
      });
    }
    return { results, simulation: summarize(timesOf(turns.flat(), 'simulationMs')), pictures };
  } finally {
    for (const entry of entries) entry.stop();
  }
}
