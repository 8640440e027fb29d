import type { Input, Picture } from './inputs.ts';
import type { Preset, Sampling, Scale } from './preset.ts';

export type Size = readonly [widthPx: number, heightPx: number];

/** The parameter that sets the height to which the scene is reduced, as if a console had drawn it. */
export const SOURCE_LINES = 'SOURCE_LINES';
export const DEFAULT_SOURCE_LINES = 240;

const BYTES_PER_TEXEL = { byte: 4, srgb: 4, float: 8 };
const MIPMAP_GROWTH = 4 / 3;
const FILLS_VIEWPORT: Scale = { type: 'viewport', factor: 1 };

/** The scene's reduced copy, or a pass's output. */
export interface Output {
  size: Size;
  format: keyof typeof BYTES_PER_TEXEL;
  /** As in RetroArch, every reader samples it as the next pass does. */
  sampling: Sampling;
  /** How many frames of it are kept. With 0, the last pass draws straight on the screen. */
  frames: number;
}

/** Its place in what `outputsOf` gives. */
export function outputIndexOf(picture: Picture): number {
  return picture.kind === 'source' ? 0 : picture.index + 1;
}

function scaled({ type, factor }: Scale, sourcePx: number, viewportPx: number): number {
  return Math.max(Math.round(factor * { source: sourcePx, viewport: viewportPx, absolute: 1 }[type]), 1);
}

/** The reduced scene, then each pass's output. `inputs` is all that any pass samples. */
export function outputsOf({ passes }: Preset, inputs: readonly Input[], lines: number, viewport: Size): Output[] {
  const sourceHeight = Math.max(Math.min(Math.round(lines), viewport[1]), 1);
  let size: Size = [Math.max(Math.round((viewport[0] * sourceHeight) / viewport[1]), 1), sourceHeight];
  const outputs: Output[] = [{ size, format: 'byte', sampling: passes[0].sampling, frames: 1 }];
  for (const [index, { scales, format }] of passes.entries()) {
    const next = passes[index + 1];
    const [across, down] = scales ?? (next ? [] : [FILLS_VIEWPORT, FILLS_VIEWPORT]);
    if (across && down) size = [scaled(across, size[0], viewport[0]), scaled(down, size[1], viewport[1])];
    const isOnScreen = !next && size[0] === viewport[0] && size[1] === viewport[1];
    const sampling = next?.sampling ?? { isLinear: true, isMipmapped: false, wrap: 'clamp_to_edge' };
    outputs.push({ size, format, sampling, frames: isOnScreen ? 0 : 1 });
  }
  for (const input of inputs) {
    if (input.kind === 'texture') continue;
    const output = outputs[outputIndexOf(input)];
    output.frames = Math.max(output.frames, input.age + 1);
  }
  return outputs;
}

export function bytesOf({ size: [width, height], format, sampling, frames }: Output): number {
  return width * height * BYTES_PER_TEXEL[format] * frames * (sampling.isMipmapped ? MIPMAP_GROWTH : 1);
}
