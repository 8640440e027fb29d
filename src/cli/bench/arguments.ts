import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeText } from '../../engine/decode-text.ts';
import {
  CANVAS,
  type CanvasSize,
  CONTENDERS,
  LARGEST_CELL_PX,
  type NamedShader,
  type Plan,
  readCanvasSize,
  readCellPx,
  readSize,
  SCENES,
  type SceneName,
  SIZES,
  writeCanvasSize,
} from '../../pages/bench/plan.ts';
import { MAX_REPORT_BYTES, ReportError, readReport } from '../../pages/bench/results/read.ts';
import type { Report } from '../../pages/bench/results/report.ts';
import { readBytes } from '../read-file.ts';
import { UsageError } from '../usage-error.ts';

const MAX_SHADER_BYTES = 1_000_000;
const OPTIONS = {
  scene: { type: 'string' },
  blocks: { type: 'string' },
  games: { type: 'string' },
  size: { type: 'string' },
  cell: { type: 'string' },
  contenders: { type: 'string', multiple: true },
  shader: { type: 'string' },
  baseline: { type: 'string' },
  ramp: { type: 'boolean' },
  sweep: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export interface Request {
  plan: Plan;
  baseline: Report | null;
  wantsJson: boolean;
}

function oneOf<Name extends string>(flag: string, names: readonly Name[], text: string): Name {
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (!name) throw new UsageError(`--${flag} takes ${names.join(', ')}, not "${text}"`);
  return name;
}

function sceneOf({ scene, blocks, games }: Values, baseline: Report | null): SceneName {
  if (scene !== undefined) return oneOf('scene', SCENES, scene);
  if (blocks !== undefined) return 'storm';
  return games !== undefined ? 'wall' : (baseline?.scene ?? 'board');
}

function sizeOf(scene: SceneName, values: Values, baseline: Report | null): number {
  const [flag, other] =
    scene === 'wall' || scene === 'play' ? (['games', 'blocks'] as const) : (['blocks', 'games'] as const);
  if (values[other] !== undefined) throw new UsageError(`the ${scene} scene takes --${flag}, not --${other}`);
  const { usual, least, most } = SIZES[scene];
  const text = values[flag] ?? String(baseline?.scene === scene ? baseline.size : usual);
  const size = readSize(scene, text);
  if (size !== null) return size;
  const range = least === most ? `${most} in the ${scene} scene` : `a whole number from ${least} to ${most}`;
  throw new UsageError(`--${flag} must be ${range}, not "${text}"`);
}

function canvasOf({ size }: Values, baseline: Report | null): CanvasSize {
  const text = size ?? (baseline ? `${baseline.width}x${baseline.height}` : writeCanvasSize(CANVAS.usual));
  const canvas = readCanvasSize(text);
  if (canvas) return canvas;
  const range = `${writeCanvasSize(CANVAS.least)} to ${writeCanvasSize(CANVAS.most)}`;
  throw new UsageError(`--size must be WIDTHxHEIGHT, from ${range}, not "${text}"`);
}

function cellOf(scene: SceneName, { cell }: Values, baseline: Report | null): number | null {
  const text = cell ?? baseline?.cell?.toString();
  if (text === undefined) return null;
  const cellPx = readCellPx(scene, text);
  if (cellPx) return cellPx;
  throw new UsageError(
    `--cell must be a whole number from 1 to ${LARGEST_CELL_PX[scene]} in the ${scene} scene, not "${text}"`,
  );
}

function contendersOf(lists: string[] | undefined, baseline: Report | null): Plan['contenders'] {
  if (!lists) return [...new Set(baseline?.results.map(({ contender }) => contender) ?? CONTENDERS)];
  const names = lists.join().match(/[^\s,]+/g) ?? [''];
  return [...new Set(names.map((name) => oneOf('contenders', CONTENDERS, name)))];
}

async function readShader(path: string): Promise<NamedShader> {
  const bytes = await readBytes(path, MAX_SHADER_BYTES);
  if (bytes.length > MAX_SHADER_BYTES) throw new UsageError(`${path}: it is over 1 MB, too large for a shader`);
  return { name: basename(path), source: decodeText(bytes) };
}

async function readBaseline(path: string): Promise<Report> {
  try {
    return readReport(await readBytes(path, MAX_REPORT_BYTES));
  } catch (error) {
    throw error instanceof ReportError ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

function checkComparable({ scene, size, canvas, contenders }: Plan, baseline: Report): void {
  if (baseline.scene !== scene || baseline.size !== size) {
    throw new UsageError(`the baseline is of another scene: ${baseline.scene} ${baseline.size}, not ${scene} ${size}`);
  }
  const [before, now] = [`${baseline.width}x${baseline.height}`, writeCanvasSize(canvas)];
  if (before !== now) throw new UsageError(`the baseline is of another size: ${before}, not ${now}`);
  if (!baseline.results.some(({ contender }) => contenders.includes(contender))) {
    throw new UsageError(`the baseline has no figures for ${contenders.join(', ')}`);
  }
}

/** Whatever the arguments leave out is as in the baseline, if there is one. `flat` runs whenever that has it. */
export async function readRequest(args: string[]): Promise<Request> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const baseline = values.baseline === undefined ? null : await readBaseline(values.baseline);
  const scene = sceneOf(values, baseline);
  const plan: Plan = {
    scene,
    size: sizeOf(scene, values, baseline),
    canvas: canvasOf(values, baseline),
    cellPx: cellOf(scene, values, baseline),
    contenders: contendersOf(values.contenders, baseline),
    maySkip: values.contenders === undefined,
    shader: values.shader === undefined ? null : await readShader(values.shader),
    ramp: values.ramp ?? false,
    sweep: values.sweep ?? false,
  };
  if (baseline) checkComparable(plan, baseline);
  const needsFlat =
    baseline?.results.some(({ contender }) => contender === 'flat') && !plan.contenders.includes('flat');
  if (needsFlat) plan.contenders = [...plan.contenders, 'flat'];
  return { plan, baseline, wantsJson: values.json ?? false };
}
