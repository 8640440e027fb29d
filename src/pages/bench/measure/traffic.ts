import type { Context } from '../contenders/contender.ts';
import { isGl } from './pixels.ts';

export interface Traffic {
  drawCalls: number;
  /** Of buffers and textures. Null for a 2D canvas, whose uploads cannot be seen. */
  uploadedBytes: number | null;
}

type Method = (...args: unknown[]) => unknown;

const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'drawImage'];
const CHANNELS_PER_TEXEL = 4;

/** `length` is in elements, and 0 means all that follow `offset`. */
function bytesOf(data: unknown, offset: unknown = 0, length: unknown = 0): number {
  if (!ArrayBuffer.isView(data)) return 0;
  const { BYTES_PER_ELEMENT, length: whole } = data as Uint8Array;
  return (Number(length) || whole - Number(offset)) * BYTES_PER_ELEMENT;
}

const UPLOADS: Record<string, (args: unknown[]) => number> = {
  bufferData: (args) => bytesOf(args[1], args[3], args[4]),
  bufferSubData: (args) => bytesOf(args[2], args[3], args[4]),
  texImage2D: (args) => bytesOf(args[8]),
  texSubImage2D: (args) => bytesOf(args[8], 0, Number(args[4]) * Number(args[5]) * CHANNELS_PER_TEXEL),
};

/** Counts the calls that `draw` really makes. This slows them, so it is never done in a timed frame. */
export function countTraffic(context: Context, draw: () => void): Traffic {
  const methods = context as unknown as Record<string, Method>;
  const names = [...DRAWS, ...Object.keys(UPLOADS)].filter((name) => name in context);
  let drawCalls = 0;
  let uploadedBytes = 0;
  for (const name of names) {
    const original = methods[name];
    methods[name] = (...args) => {
      if (name in UPLOADS) uploadedBytes += UPLOADS[name](args);
      else drawCalls++;
      return original.apply(context, args);
    };
  }
  try {
    draw();
  } finally {
    for (const name of names.reverse()) delete methods[name];
  }
  return { drawCalls, uploadedBytes: isGl(context) ? uploadedBytes : null };
}
