import { asGrey } from './generated-noise.ts';

const BEATS_PER_SECOND = 2;
/** The spectrum's bin of each beat's note. */
const MELODY = [20, 24, 30, 27, 20, 32, 30, 18];

/** A drum and a melody, as an analyser would show them: a row of spectrum, then a row of wave. */
export function musicAt(width: number, seconds: number): Uint8Array {
  const beats = seconds * BEATS_PER_SECOND;
  const drum = Math.exp(-4 * (beats % 1));
  const note = MELODY[Math.floor(beats) % MELODY.length];
  const levels = new Uint8Array(width * 2);
  for (let bin = 0; bin < width; bin++) {
    const share = bin / width;
    const floor = 0.2 + 0.4 * Math.exp(-3 * share) + 0.05 * Math.sin(bin * bin + seconds * 9);
    const harmonics = Math.cos((Math.PI * bin) / note) ** 16 * 0.25 * (1 - share);
    levels[bin] = 255 * Math.min(floor + harmonics + drum * (0.08 + 0.25 * Math.exp(-20 * share)), 1);
    const wave = 0.2 * drum * Math.sin(share * 9 + seconds * 40) + 0.12 * Math.sin(share * note * 2 + seconds * 70);
    levels[width + bin] = 255 * (0.5 + wave);
  }
  return asGrey(levels);
}
