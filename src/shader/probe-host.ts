import guard from '../../shaders/stage/loop-guard.glsl?raw';
import probe from '../../shaders/stage/probe.glsl?raw';
import { MAX_TURNS, MAX_WORK } from './limits.ts';
import type { Tunable } from './pragmas.ts';

/** What a probed program does: draw, report on each pixel, keep only the stuck ones, or spend its work limit. */
export const ProbeMode = { DRAW: 0, REPORT: 1, FIND_STUCK: 2, SPEND_WORK: 3 } as const;
/** A pixel reports its work in one byte, as a logarithm. */
export const STEPS_PER_DOUBLING = 8;

const INPUTS = ['jfso_probeMode', 'jfso_probeSquares', 'jfso_probeX', 'jfso_probeY', 'jfso_workLimit'] as const;
export type ProbeInput = (typeof INPUTS)[number];

/** They are declared and set as the author's parameters are. With all at 0, the program draws with no budget. */
export const PROBE_TUNABLES = INPUTS.map(
  (id): Tunable => ({ type: 'parameter', id, description: '', line: 1, initial: 0, min: 0, max: MAX_WORK, step: null }),
);

/** What guarded code needs before it. It takes the size of each loop's body, in the order of `Guarded.loops`. */
export function probePrelude(turnSizes: readonly number[]): string {
  return [
    ...Object.entries(ProbeMode).map(([name, mode]) => `#define JFSO_${name} ${mode}.0`),
    `#define JFSO_STEPS_PER_DOUBLING ${STEPS_PER_DOUBLING}.0`,
    `#define JFSO_MAX_TURNS ${MAX_TURNS}`,
    `#define JFSO_MAX_WORK ${MAX_WORK}`,
    guard,
    probe,
    ...turnSizes.map((size, index) => `ivec2 jfso_run${index} = ivec2(0, ${Math.min(size, MAX_WORK)});`),
    '',
  ].join('\n');
}
