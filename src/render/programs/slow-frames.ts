/** Frames must be slow for this many in a row, and for this long, before a shader is suspected. */
const LEAST_FRAMES = 3;
const LEAST_MS = 2500;

/** Returns a function that takes each frame's length, and says when frames have been slow for long enough. */
export function createSlowFrameCounter(maxFrameMs: number): (frameMs: number) => boolean {
  let frames = 0;
  let totalMs = 0;
  return (frameMs) => {
    frames++;
    totalMs += frameMs;
    const isSlow = frameMs > maxFrameMs;
    const isLasting = isSlow && frames >= LEAST_FRAMES && totalMs >= LEAST_MS;
    if (!isSlow || isLasting) frames = totalMs = 0;
    return isLasting;
  };
}
