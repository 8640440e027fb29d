import type { Context } from '../contenders/contender.ts';
import { isWebGpu } from './pixels.ts';

export interface Traffic {
  drawCalls: number;
  /** Of buffers and textures. Null for a 2D canvas, whose uploads cannot be seen. */
  uploadedBytes: number | null;
}

type Method = (...args: unknown[]) => unknown;

const DRAWS = [
  'drawArrays',
  'drawElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
  'drawImage',
  'draw',
  'drawIndexed',
];
const CHANNELS_PER_TEXEL = 4;

/** `length` is in elements, and 0 means all that follow `offset`. */
function bytesOf(data: unknown, offset: unknown = 0, length: unknown = 0): number {
  if (data instanceof ArrayBuffer) return bytesOf(new Uint8Array(data), offset, length);
  if (!ArrayBuffer.isView(data)) return 0;
  const { BYTES_PER_ELEMENT, length: whole } = data as Uint8Array;
  return (Number(length) || whole - Number(offset)) * BYTES_PER_ELEMENT;
}

const UPLOADS: Record<string, (args: unknown[]) => number> = {
  bufferData: (args) => bytesOf(args[1], args[3], args[4]),
  bufferSubData: (args) => bytesOf(args[2], args[3], args[4]),
  writeBuffer: (args) => bytesOf(args[2], args[3], args[4]),
  texImage2D: (args) => bytesOf(args[8]),
  texSubImage2D: (args) => bytesOf(args[8], 0, Number(args[4]) * Number(args[5]) * CHANNELS_PER_TEXEL),
};

/** The objects whose methods draw and upload. WebGPU makes a new one for each pass. */
function callersOf(context: Context): object[] {
  return isWebGpu(context) ? [context.device.queue, GPURenderPassEncoder.prototype] : [context];
}

/** Calls `onCall` before each call of a method. Returns the way to stop. */
function spyOn(target: object, name: string, onCall: (args: unknown[]) => void): () => void {
  const methods = target as Record<string, Method>;
  const [original, isOwn] = [methods[name], Object.hasOwn(target, name)];
  methods[name] = function (this: unknown, ...args) {
    onCall(args);
    return original.apply(this, args);
  };
  return () => (isOwn ? Object.assign(methods, { [name]: original }) : delete methods[name]);
}

/** Counts the calls that `draw` really makes. This slows them, so it is never done in a timed frame. */
export function countTraffic(context: Context, draw: () => void): Traffic {
  let drawCalls = 0;
  let uploadedBytes = 0;
  function count(name: string, args: unknown[]): void {
    if (name in UPLOADS) uploadedBytes += UPLOADS[name](args);
    else drawCalls++;
  }
  const stops = callersOf(context).flatMap((caller) =>
    [...DRAWS, ...Object.keys(UPLOADS)]
      .filter((name) => name in caller)
      .map((name) => spyOn(caller, name, (args) => count(name, args))),
  );
  try {
    draw();
  } finally {
    for (const stop of stops.reverse()) stop();
  }
  return { drawCalls, uploadedBytes: context instanceof CanvasRenderingContext2D ? null : uploadedBytes };
}
