import type { GameEvent } from '../engine/events.ts';

export interface Tone {
  wave: OscillatorType;
  hertz: number;
  /** Where the pitch slides to, as a multiple of `hertz`. */
  slide?: number;
  /** Its place among the notes of the music's chord, which then takes the place of `hertz`. */
  chordIndex?: number;
  delayMs?: number;
  lengthMs: number;
  gain: number;
}

/** A minor pentatonic scale, in semitones: its notes sound right in any order. */
const SCALE = [0, 3, 5, 7, 10];
const ROOT_HERTZ = 440;
const HIGHEST_COMBO_STEP = 8;

function note(step: number): number {
  const octave = Math.floor(step / SCALE.length);
  return ROOT_HERTZ * 2 ** (octave + SCALE[step - octave * SCALE.length] / 12);
}

function arpeggio(wave: OscillatorType, steps: number[], gapMs: number, gain: number, delayMs = 0): Tone[] {
  return steps.map((step, index) => ({
    wave,
    hertz: note(step),
    delayMs: delayMs + index * gapMs,
    lengthMs: gapMs * 4,
    gain,
  }));
}

export const COUNTDOWN_CUE: Tone[] = [{ wave: 'triangle', hertz: note(0), lengthMs: 140, gain: 0.35 }];
export const GO_CUE: Tone[] = [{ wave: 'triangle', hertz: note(5), lengthMs: 320, gain: 0.35 }];

/** The tones that an event makes. A clear climbs higher with each line and each step of a combo. */
export function cueOf(event: GameEvent): Tone[] {
  switch (event.type) {
    case 'moved':
      return [{ wave: 'triangle', hertz: 330, lengthMs: 28, gain: 0.14 }];
    case 'rotated':
      return [{ wave: 'triangle', hertz: 520, slide: 1.4, lengthMs: 50, gain: 0.18 }];
    case 'fell':
      if (event.by === 'hardDrop') return [{ wave: 'sawtooth', hertz: 420, slide: 0.2, lengthMs: 70, gain: 0.1 }];
      return event.by === 'softDrop' ? [{ wave: 'sine', hertz: 220, lengthMs: 20, gain: 0.1 }] : [];
    case 'locked':
      return [{ wave: 'sine', hertz: 170, slide: 0.35, lengthMs: 110, gain: 0.55 }];
    case 'faulted':
      return [0, 110].map((delayMs) => ({
        wave: 'square',
        hertz: 156,
        slide: 0.8,
        delayMs,
        lengthMs: 100,
        gain: 0.14,
      }));
    case 'held':
      return arpeggio('sine', [3, 0], 30, 0.2);
    case 'scored': {
      const { lines, spin, combo, emptied } = event.clear;
      const first = Math.min(Math.max(combo - 1, 0), HIGHEST_COMBO_STEP);
      const steps = Array.from({ length: lines + (emptied ? 4 : 1) }, (_, index) => first + index);
      return [
        ...arpeggio('triangle', steps, 50, 0.26).map((tone, index) => ({ ...tone, chordIndex: steps[index] })),
        ...(spin === 'none' ? [] : arpeggio('square', [7, 10], 35, 0.05)),
      ];
    }
    case 'levelled':
      return arpeggio('square', [0, 3, 5, 8], 70, 0.06, 220);
    case 'wiped':
      return arpeggio('sine', [5, 3, 0], 70, 0.25);
    case 'ended':
      return event.phase === 'over'
        ? arpeggio('sawtooth', [0, -2, -4, -5], 130, 0.08)
        : arpeggio('triangle', [0, 3, 5, 8, 10], 90, 0.28);
    default:
      return [];
  }
}
