import { waitForGpu } from '../../../render/wait-for-gpu.ts';
import type { Context } from '../contenders/contender.ts';

export function isGl(context: Context): context is WebGL2RenderingContext {
  return context instanceof WebGL2RenderingContext;
}

/** Returns when the frame has really been drawn. */
export function finish(context: Context): void {
  if (isGl(context)) waitForGpu(context);
  else context.getImageData(0, 0, 1, 1);
}

/** RGBA, top row first. */
export function readPixels(context: Context): Uint8Array<ArrayBuffer> {
  const { width, height } = context.canvas;
  if (!isGl(context)) return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const rowBytes = width * 4;
  const upsideDown = new Uint8Array(rowBytes * height);
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, upsideDown);
  const pixels = new Uint8Array(upsideDown.length);
  for (let start = 0; start < pixels.length; start += rowBytes) {
    pixels.set(upsideDown.subarray(start, start + rowBytes), pixels.length - rowBytes - start);
  }
  return pixels;
}

/** The mean difference of a colour channel, from 0 to 255, over the pixels that are lit in either picture. */
export function pictureDifference(a: Uint8Array, b: Uint8Array): number {
  let sum = 0;
  let lit = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ((a[at] | a[at + 1] | a[at + 2] | b[at] | b[at + 1] | b[at + 2]) === 0) continue;
    for (let channel = at; channel < at + 3; channel++) sum += Math.abs(a[channel] - b[channel]);
    lit++;
  }
  return lit === 0 ? 0 : sum / (lit * 3);
}
