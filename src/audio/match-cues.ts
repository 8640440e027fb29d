import type { Tone } from './cues.ts';

/** Larger attacks sound alike, which keeps the cues to render few. */
const LOUDEST_LINES = 8;

/** A rising sweep, longer and higher for more lines. A surge has three. */
export function attackCue(lines: number, isSurge: boolean): Tone[] {
  const size = Math.min(lines, LOUDEST_LINES);
  return (isSurge ? [0, 90, 180] : [0]).map((delayMs) => ({
    wave: 'sawtooth',
    hertz: 220 + delayMs,
    slide: 3 + size / 2,
    delayMs,
    lengthMs: 160 + 25 * size,
    gain: 0.07 + size / 100,
  }));
}

export const INCOMING_CUE: Tone[] = [{ wave: 'square', hertz: 740, slide: 0.4, lengthMs: 260, gain: 0.07 }];
export const CANCEL_CUE: Tone[] = [{ wave: 'sine', hertz: 1320, slide: 1.5, lengthMs: 120, gain: 0.16 }];
export const GARBAGE_CUE: Tone[] = [
  { wave: 'sawtooth', hertz: 95, slide: 0.5, lengthMs: 240, gain: 0.22 },
  { wave: 'sine', hertz: 70, slide: 0.6, lengthMs: 280, gain: 0.5 },
];
/** Two notes a semitone apart, outside the scale of the other cues. */
export const DANGER_CUE: Tone[] = [
  { wave: 'square', hertz: 311, lengthMs: 150, gain: 0.07 },
  { wave: 'square', hertz: 294, delayMs: 160, lengthMs: 190, gain: 0.07 },
];
