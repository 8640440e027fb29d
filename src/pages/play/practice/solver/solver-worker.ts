import { dealForClear, dealForTarget } from '../../../../bot/deal.ts';
import { findPerfectClear } from '../../../../bot/perfect-clear.ts';

const JOBS = { findPerfectClear, dealForClear, dealForTarget };
export type Jobs = typeof JOBS;

addEventListener('message', ({ data: [job, inputs] }: MessageEvent<[keyof Jobs, unknown[]]>) =>
  postMessage(Reflect.apply(JOBS[job], null, inputs)),
);
