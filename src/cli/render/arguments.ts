import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { FORMATS, type RenderJob, SCENES } from '../../pages/render/job.ts';
import { LAYERS, type Layer } from '../../shader/layers.ts';
import { UsageError } from '../usage-error.ts';

export const MAX_SIDE_PX = 8192;
/** An hour. */
export const MAX_FRAMES = 216_000;

export interface Request extends Pick<RenderJob, 'widthPx' | 'heightPx' | 'frames' | 'format'> {
  files: string[];
  out: string;
  isFolder: boolean;
  scene: (typeof SCENES)[number];
  layer?: Layer;
}

function oneOf<T extends string>(option: string, choices: readonly T[], value: string): T {
  if (choices.includes(value as T)) return value as T;
  throw new UsageError(`--${option} takes ${choices.join(', ')}, not "${value}"`);
}

const isCount = (text: string, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;

function outputOf(out: string, fileCount: number): Pick<Request, 'format' | 'isFolder'> {
  const existing = statSync(out, { throwIfNoEntry: false });
  const format = FORMATS.find((one) => extname(out).toLowerCase() === `.${one}`);
  if (existing?.isDirectory() || /[/\\]$/.test(out)) return { format: 'png', isFolder: true };
  if (fileCount > 1 && (existing || format)) throw new UsageError(`for several files, --out is a folder, not "${out}"`);
  if (fileCount === 1 && !format) throw new UsageError(`--out must end in .png, .mp4 or .webm, and "${out}" does not`);
  return { format: format ?? 'png', isFolder: !format };
}

/** Throws a UsageError. */
export function readRequest(args: string[]): Request {
  const text = { type: 'string' } as const;
  const options = { out: text, size: text, frames: text, scene: text, layer: text };
  const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
  const { out, size = '1280x720', frames = '1', scene = 'board', layer } = values;
  if (files.length === 0 || !out) throw new UsageError('render takes files and --out: jfso render FILE... --out PATH');
  const sides = size.split(/[x×]/i);
  if (sides.length !== 2 || !sides.every((side) => isCount(side, MAX_SIDE_PX))) {
    throw new UsageError(`--size takes WxH, each from 1 to ${MAX_SIDE_PX}, not "${size}"`);
  }
  if (!isCount(frames, MAX_FRAMES)) throw new UsageError(`--frames takes 1 to ${MAX_FRAMES}, not "${frames}"`);
  return {
    files,
    out,
    ...outputOf(out, files.length),
    widthPx: Number(sides[0]),
    heightPx: Number(sides[1]),
    frames: Number(frames),
    scene: oneOf('scene', SCENES, scene),
    layer: layer === undefined ? undefined : oneOf('layer', LAYERS, layer),
  };
}
