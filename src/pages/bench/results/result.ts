import type { Turn } from '../measure/rounds.ts';
import type { Result } from './report.ts';
import { type Rounds, ratioOf, summarize } from './statistics.ts';

export type Timings = Pick<Result, 'cpuMs' | 'frameMs' | 'frames' | 'cpu' | 'frame' | 'gpu' | 'overJfso'>;

export function timesOf(turns: readonly Turn[], time: keyof Turn['frames'][number]): Rounds {
  return turns.map(({ frames }) => frames.map((frame) => frame[time]));
}

/** `jfso` is that contender's turns, if it ran. */
export function timingsOf(turns: readonly Turn[], jfso: readonly Turn[] | undefined): Timings {
  const cpu = summarize(timesOf(turns, 'cpuMs'));
  const frame = summarize(timesOf(turns, 'frameMs'));
  const gpuRounds = turns.map(({ gpuMs }) => gpuMs).filter((times) => times.length > 0);
  const over = (time: 'cpuMs' | 'frameMs', other: readonly Turn[]) =>
    ratioOf(timesOf(turns, time), timesOf(other, time));
  return {
    cpuMs: cpu.p50,
    frameMs: frame.p50,
    frames: turns.flatMap(({ frames }) => frames).length,
    cpu,
    frame,
    gpu: gpuRounds.length > 0 ? summarize(gpuRounds) : null,
    overJfso: jfso && jfso !== turns ? { cpu: over('cpuMs', jfso), frame: over('frameMs', jfso) } : null,
  };
}
