import * as v from 'valibot';
import { CONTENDERS, LACKS, SCENES } from '../plan.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** `low` and `high` bound the 95% interval of `mean`, which only the play scene has, or else of `p50`. */
const summary = v.object({
  p50: amount,
  p95: amount,
  p99: amount,
  mean: v.optional(amount),
  low: amount,
  high: amount,
});
const ratio = v.object({ ratio: amount, low: amount, high: amount });
const ratios = v.object({ cpu: v.nullable(ratio), frame: v.nullable(ratio) });
const contender = v.picklist(CONTENDERS);

const result = v.object({
  contender,
  blocks: amount,
  /** The medians of `cpu` and `frame`, or their means where they have them. */
  cpuMs: amount,
  frameMs: amount,
  drawCalls: amount,
  frames: amount,
  framesDrawn: v.optional(amount),
  cpu: summary,
  frame: summary,
  gpu: v.nullable(summary),
  /** Its times over jfso's: above 1, jfso is the faster. */
  overJfso: v.nullable(ratios),
  overFlat: v.nullish(ratios),
  uploadedBytes: v.nullable(amount),
  heapGrowthBytes: v.nullable(amount),
  retainedBytes: v.nullable(amount),
  pictureDifference: v.nullable(amount),
});
const results = v.pipe(v.array(result), v.minLength(1), v.maxLength(CONTENDERS.length));

const environment = v.object({
  renderer: v.string(),
  software: v.boolean(),
  browser: v.string(),
  cores: amount,
  width: amount,
  height: amount,
  timerStepMs: amount,
});

const schema = v.object({
  format: v.string(),
  version: v.number(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  ...environment.entries,
  scene: v.picklist(SCENES),
  size: amount,
  /** The cell size that was asked for, or null for the scene's own. `cellPx` is the one that was drawn. */
  cell: v.nullish(amount),
  cellPx: v.optional(amount),
  /** Some blocks were off the canvas. */
  clipped: v.optional(v.boolean()),
  shader: v.string(),
  rounds: amount,
  simulation: summary,
  results,
  /** The board again, with nothing changing, so that a contender may keep what it has uploaded. */
  cached: v.nullable(results),
  ramp: v.nullable(v.array(v.object({ contender, hertz: amount, blocks: amount }))),
  sweep: v.nullish(v.array(v.object({ contender, blocks: amount, cpuMs: amount, frameMs: amount, frame: summary }))),
  skipped: v.optional(v.array(v.object({ contender, lacks: v.picklist(LACKS) }))),
  /** What `particles-webgpu` drew on, which need not be `renderer`. */
  webgpuAdapter: v.optional(v.string()),
});

export const REPORT_FORMAT = { name: 'jfso-bench', version: 1, schema };

export type Environment = v.InferOutput<typeof environment>;
export type Summary = v.InferOutput<typeof summary>;
export type Ratio = v.InferOutput<typeof ratio>;
export type Result = v.InferOutput<typeof result>;
export type Report = v.InferOutput<typeof schema>;
export type SweepPoint = NonNullable<Report['sweep']>[number];
export type RampPoint = NonNullable<Report['ramp']>[number];

export function isSoftware(renderer: string): boolean {
  return /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i.test(renderer);
}
