import type { Turn } from '../measure/rounds.ts';
import type { Result } from './report.ts';
import { type Rounds, ratioOf, type Statistic, summarize, typicalMs } from './statistics.ts';

export type Timings = Pick<
  Result,
  'cpuMs' | 'frameMs' | 'frames' | 'framesDrawn' | 'cpu' | 'frame' | 'gpu' | 'overJfso' | 'overFlat'
>;

/** The turns of the contenders that the others are set against, if they ran. */
type References = Partial<Record<'jfso' | 'flat', readonly Turn[]>>;

export function timesOf(turns: readonly Turn[], time: 'simulationMs' | 'cpuMs' | 'frameMs'): Rounds {
  return turns.map(({ frames }) => frames.map((frame) => frame[time]));
}

export function timingsOf(turns: readonly Turn[], { jfso, flat }: References, statistic: Statistic): Timings {
  const cpu = summarize(timesOf(turns, 'cpuMs'), statistic);
  const frame = summarize(timesOf(turns, 'frameMs'), statistic);
  const frames = turns.flatMap((turn) => turn.frames);
  const gpuRounds = turns.map(({ gpuMs }) => gpuMs).filter((times) => times.length > 0);

  function over(other: readonly Turn[] | undefined): Result['overJfso'] {
    if (!other || other === turns) return null;
    const ratio = (time: 'cpuMs' | 'frameMs') => ratioOf(timesOf(turns, time), timesOf(other, time), statistic);
    return { cpu: ratio('cpuMs'), frame: ratio('frameMs') };
  }

  return {
    cpuMs: typicalMs(cpu),
    frameMs: typicalMs(frame),
    frames: frames.length,
    framesDrawn: frames.filter(({ hasDrawn }) => hasDrawn).length,
    cpu,
    frame,
    gpu: gpuRounds.length > 0 ? summarize(gpuRounds) : null,
    overJfso: over(jfso),
    overFlat: over(flat),
  };
}
