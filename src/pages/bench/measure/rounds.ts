import type { Recording } from '../scenes/scene.ts';
import { type ActiveContender, type FrameTimes, timeFrame } from './frames.ts';
import { createGpuTimer, type GpuTimer } from './gpu-timer.ts';
import { finish } from './pixels.ts';
import type { RunMonitor } from './run-monitor.ts';

/** A turn lasts until it has both its time and its frames, or until it has the most of either. */
interface TurnLength {
  leastMs: number;
  leastFrames: number;
  mostFrames: number;
  mostMs: number;
}

export interface Schedule {
  rounds: number;
  warmUp: TurnLength;
  turn: TurnLength;
}

export const FULL_SCHEDULE: Schedule = {
  rounds: 6,
  warmUp: { leastMs: 300, leastFrames: 3, mostFrames: 300, mostMs: 2400 },
  turn: { leastMs: 150, leastFrames: 2, mostFrames: 100, mostMs: 800 },
};
/** Showing the progress wakes other processes, which would take the cores from the turn's first frame. */
const PROGRESS_PAINT_MS = 40;
/** Timer queries come in a task or two after their frame. */
const GPU_QUERY_WAIT_MS = 10;

/** One contender's frames in one round. */
export interface Turn {
  frames: FrameTimes[];
  gpuMs: number[];
}

async function takeTurn(
  contender: ActiveContender,
  length: TurnLength,
  gpu: GpuTimer | null,
  monitor: RunMonitor,
): Promise<Turn> {
  const frames: FrameTimes[] = [];
  const startMs = performance.now();
  const isShortOf = (ms: number): boolean => performance.now() - startMs < ms;
  const hasRoom = (): boolean => frames.length < length.mostFrames && isShortOf(length.mostMs);
  while (frames.length === 0 || (hasRoom() && (frames.length < length.leastFrames || isShortOf(length.leastMs)))) {
    frames.push(await timeFrame(contender, gpu));
    await monitor.pause();
  }
  if (gpu) await monitor.pause(GPU_QUERY_WAIT_MS);
  return { frames, gpuMs: gpu?.collectMs() ?? [] };
}

/** The whole recording, however long it takes. Most of its frames give the GPU nothing to time. */
async function playRecording(contender: ActiveContender, recording: Recording, monitor: RunMonitor): Promise<Turn> {
  const frames: FrameTimes[] = [];
  recording.rewind();
  contender.draw();
  await finish(contender.context);
  while (frames.length < recording.frames) {
    frames.push(await timeFrame(contender));
    await monitor.pause();
  }
  return { frames, gpuMs: [] };
}

/**
 * Warms every contender up, then gives each one turn a round, and returns each one's turns. The order rotates in
 * each round, so that a machine that gets hot or busy slows them all alike.
 */
export async function runRounds(
  contenders: readonly ActiveContender[],
  { rounds, warmUp, turn: length }: Schedule,
  monitor: RunMonitor,
  onTurn: (index: number, done: number) => void,
): Promise<Turn[][]> {
  const timers = contenders.map(({ context }) => createGpuTimer(context));
  const turns: Turn[][] = contenders.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (let place = 0; place < contenders.length; place++) {
      const index = (round + place) % contenders.length;
      onTurn(index, (round + place / contenders.length) / (rounds + 1));
      await monitor.pause(PROGRESS_PAINT_MS);
      const contender = contenders[index];
      const { recording } = contender.scene;
      const turn = recording
        ? await playRecording(contender, recording, monitor)
        : await takeTurn(contender, round === 0 ? warmUp : length, timers[index], monitor);
      if (round > 0) turns[index].push(turn);
    }
  }
  return turns;
}
