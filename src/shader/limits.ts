/** All the loops of a pixel together stop after this many turns, and are then taken to be endless. */
export const MAX_TURNS = 1_000_000;
/** Work is the turns of a pixel's loops, each times the size of the loop's body. No pixel does more than this. */
export const MAX_WORK = 2 ** 30;

/** The longer side of a user's picture. */
export const MAX_PICTURE_PX = 4096;
/** For the buffers and pictures of one layer. */
export const MAX_GPU_MEGABYTES = 1024;
/** Of a RetroArch preset. */
export const MAX_PRESET_PASSES = 26;
export const MAX_PRESET_TEXTURES = 16;

/** What a shader may cost before it is held. */
export interface Limits {
  /** In tokens, with every macro expanded and every call inlined. */
  size: number;
  frameMs: number;
  /** Whether it may have a loop that the guard cannot count. */
  isUnguarded: boolean;
}

export const DEFAULT_LIMITS: Limits = {
  // Software GL compiles this much in a second or two, and twice as much in five times as long.
  size: 80_000,
  // Windows resets the driver after a draw of 2 s, and an estimate may be out by half.
  frameMs: 500,
  isUnguarded: false,
};

export const NO_LIMITS: Limits = { size: Infinity, frameMs: Infinity, isUnguarded: true };

/** After Run anyway, edits may make a shader this many times as costly before it is held again. */
const GROWTH = 2;

/** The limits under which a shader of this cost, and edits of it, go on running. */
export function limitsFor({ size, frameMs, isUnguarded }: Limits): Limits {
  return {
    size: Math.max(size * GROWTH, DEFAULT_LIMITS.size),
    frameMs: Math.max(frameMs * GROWTH, DEFAULT_LIMITS.frameMs),
    isUnguarded,
  };
}
