import { waitForGpu } from '../../../render/wait-for-gpu.ts';
import type { Context, WebGpuTarget } from '../contenders/contender.ts';

/** TypeScript lacks WebGPU's flags: `GPUBufferUsage.MAP_READ | COPY_DST` and `GPUMapMode.READ`. */
const WEBGPU = { readBackUsage: 0x1 | 0x8, mapRead: 0x1, rowAlignment: 256 };

export function isGl(context: Context): context is WebGL2RenderingContext {
  return context instanceof WebGL2RenderingContext;
}

export function isWebGpu(context: Context): context is WebGpuTarget {
  return 'device' in context;
}

/** Returns when the frame has really been drawn. WebGPU can only promise it. */
export function finish(context: Context): Promise<void> | undefined {
  if (isWebGpu(context)) return context.device.queue.onSubmittedWorkDone();
  if (isGl(context)) waitForGpu(context);
  else context.getImageData(0, 0, 1, 1);
}

async function readTexture({ device, canvas: texture }: WebGpuTarget): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = texture;
  const rowBytes = width * 4;
  const bytesPerRow = Math.ceil(rowBytes / WEBGPU.rowAlignment) * WEBGPU.rowAlignment;
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage: WEBGPU.readBackUsage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(WEBGPU.mapRead);
  const padded = new Uint8Array(buffer.getMappedRange());
  const pixels = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++)
    pixels.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + rowBytes), y * rowBytes);
  buffer.destroy();
  return pixels;
}

/** As `readPixels`, of any context. */
export async function readPicture(context: Context): Promise<Uint8Array<ArrayBuffer>> {
  return isWebGpu(context) ? readTexture(context) : readPixels(context);
}

/** RGBA, top row first. */
export function readPixels(context: Exclude<Context, WebGpuTarget>): Uint8Array<ArrayBuffer> {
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
