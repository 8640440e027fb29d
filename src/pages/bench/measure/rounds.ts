import { type FrameTimes, type Runner, timeFrame } from './frames.ts';
import { createGpuTimer, type GpuTimer } from './gpu-timer.ts';
import type { Watch } from './run-monitor.ts';

export const ROUNDS = 6;
/** A turn lasts until it has both its time and its frames, or until it has the most of either. */
const WARM_UP = { leastMs: 300, leastFrames: 3, mostFrames: 300, mostMs: 2400 };
const TURN = { leastMs: 150, leastFrames: 2, mostFrames: 100, mostMs: 800 };
/** Showing the progress wakes other processes, which would take the cores from the turn's first frame. */
const PROGRESS_SHOWS_MS = 40;
/** Timer queries come in a task or two after their frame. */
const GPU_ANSWERS_MS = 10;

/** One contender's frames in one round. */
export interface Turn {
  frames: FrameTimes[];
  gpuMs: number[];
}

async function takeTurn(runner: Runner, length: typeof TURN, gpu: GpuTimer | null, watch: Watch): Promise<Turn> {
  const frames: FrameTimes[] = [];
  const startMs = performance.now();
  const isShortOf = (ms: number): boolean => performance.now() - startMs < ms;
  const hasRoom = (): boolean => frames.length < length.mostFrames && isShortOf(length.mostMs);
  while (frames.length === 0 || (hasRoom() && (frames.length < length.leastFrames || isShortOf(length.leastMs)))) {
    frames.push(timeFrame(runner, gpu));
    await watch.pause();
  }
  if (gpu) await watch.pause(GPU_ANSWERS_MS);
  return { frames, gpuMs: gpu?.collectMs() ?? [] };
}

/**
 * Warms every runner up, then gives each one turn a round, and returns each one's turns. Another goes first in
 * each round, so that a machine that heats up or gets busy costs them all alike.
 */
export async function runRounds(
  runners: readonly Runner[],
  watch: Watch,
  onTurn: (runner: number, done: number) => void,
): Promise<Turn[][]> {
  const timers = runners.map(({ context }) => createGpuTimer(context));
  const turns: Turn[][] = runners.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (let place = 0; place < runners.length; place++) {
      const index = (round + place) % runners.length;
      onTurn(index, (round + place / runners.length) / (ROUNDS + 1));
      await watch.pause(PROGRESS_SHOWS_MS);
      const turn = await takeTurn(runners[index], round === 0 ? WARM_UP : TURN, timers[index], watch);
      if (round > 0) turns[index].push(turn);
    }
  }
  return turns;
}
