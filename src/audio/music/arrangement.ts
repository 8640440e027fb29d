// What each instrument plays on a step of the score, which depends on how intense the game is.
import { type Bar, barAt, chordTone, STEPS_PER_BAR } from './score.ts';

export const TOP_TIER = 4;

export interface Intensity {
  /** From 0 to TOP_TIER. Each adds a layer. */
  tier: number;
  /** From 0 to 1, as the stack nears the top. */
  danger: number;
}

export type Instrument =
  'kick' | 'snare' | 'hat' | 'crash' | 'tom' | 'bass' | 'pad' | 'arpeggio' | 'lead' | 'highLead' | 'pulse';

export interface Note {
  instrument: Instrument;
  /** One, or a chord's for the pad, or none for a drum. */
  pitches: readonly number[];
  steps: number;
  /** From 0 to 1. */
  velocity: number;
}

/** A pattern is a bar's sixteen steps, by tier: a digit is a velocity in ninths, and a dot is silence. */
const KICKS = ['9.......8.6.....', '9...8...9...8...'];
const SNARES = ['....6.......6...', '....8.......8...', '....9.......9...', '....9.......9...', '....9..2....9.23'];
const HATS = ['..5...5...5...5.', '3.6.3.6.3.6.3.6.', '3.7.3.7.3.7.3.73', '4283428342834283', '5393539353935394'];
const BASSES = ['8.7.8.7.8.7.8.7.', '7.9.7.9.7.9.7.9.', '7.9.7.9.7.9.7.97', '7.977.977.977.97', '6797679767976797'];
const ARPEGGIOS = ['8.6.6.8.6.6.8.6.', '8.68.68.6.86.68.', '9569569569569575'];
const HALF_TIME = { kick: '9.........6.....', snare: '........8.......' };
const ROLL = '4.4.5.5.66778899';
const FILL = { from: 12, pitches: [52, 50, 45, 43] };

/** Rungs of the chord. Groups of three run across the beat. */
const CHORD_INDICES = {
  low: [0, 2, 3, 1, 3, 4, 2, 4, 5, 3, 4, 2, 1, 3, 2, 1],
  high: [5, 3, 2, 6, 4, 2, 5, 3, 2, 6, 4, 2, 5, 4, 3, 1],
};
/** From this much danger, a high note pulses. */
const PULSE_DANGER = 0.4;

const ofTier = (patterns: readonly string[], tier: number): string => patterns[Math.min(tier, patterns.length - 1)];

type Play = (instrument: Instrument, velocity: number, steps?: number, ...pitches: number[]) => void;

function playDrums({ section, index, barsLeft }: Bar, at: number, tier: number, play: Play): void {
  const of = (pattern: string): number => Number(pattern[at]) / 9;
  const isHalfTime = section === 'bridge';
  const isRoll = section === 'rise' && barsLeft === 0;
  const isFill = barsLeft === 0 && !isRoll && tier > 0 && at >= FILL.from;
  play('kick', of(isHalfTime ? HALF_TIME.kick : ofTier(KICKS, tier)));
  if (isFill) play('tom', 0.9, 1, FILL.pitches[at - FILL.from]);
  else if (isRoll) play('snare', of(ROLL) * (tier > 0 ? 0.9 : 0.6), 0.5);
  else if (section !== 'intro' || tier > 0)
    play('snare', of(isHalfTime ? HALF_TIME.snare : ofTier(SNARES, tier)), at % 4 === 0 ? 1.5 : 0.5);
  const hat = of(ofTier(HATS, isHalfTime ? Math.min(tier, 1) : tier));
  if (!isFill) play('hat', hat, tier >= 2 && section === 'chorus' && at % 4 === 2 ? 1 : 0.25);
  if (at === 0 && index === 0 && (section === 'chorus' || tier >= 2)) play('crash', 0.6 + tier / 10, STEPS_PER_BAR);
}

function playTune({ section, chord, melody }: Bar, at: number, tier: number, play: Play): void {
  const isChorus = section === 'chorus';
  if (at === 0) play('pad', isChorus ? 1 : 0.85, STEPS_PER_BAR, ...chord.notes);

  if (section !== 'bridge' || tier >= 3) {
    const octave = tier >= 2 && at % 4 === 2 && (isChorus || tier >= 3) ? 12 : 0;
    const pattern = ofTier(BASSES, tier);
    play('bass', Number(pattern[at]) / 9, pattern[at + 1] === '.' ? 2 : 1, chord.bass + octave);
  } else if (at === 0 || at === 10) {
    play('bass', 0.7, at === 0 ? 10 : 6, chord.bass);
  }

  const chordIndex = CHORD_INDICES[isChorus || section === 'bridge' ? 'high' : 'low'][at];
  play('arpeggio', Number(ofTier(ARPEGGIOS, tier + Number(isChorus))[at]) / 9, 1, chordTone(chord, chordIndex) + 12);

  const note = melody.find(({ step }) => step === at);
  if (!note || (section === 'verse' && tier === 0)) return;
  play('lead', (isChorus ? 0.85 : 0.7) + tier * 0.035, note.steps, note.pitch);
  if (tier >= (isChorus ? 3 : TOP_TIER)) play('highLead', 1, note.steps, note.pitch + 12);
}

/** Danger brings in up to two more tiers. */
export function tierOf({ tier, danger }: Intensity): number {
  return Math.min(tier + Math.round(2 * danger), TOP_TIER);
}

/** The notes that begin on a step, counted from the tune's start. */
export function notesAt(step: number, intensity: Intensity): Note[] {
  const notes: Note[] = [];
  const play: Play = (instrument, velocity, steps = 1, ...pitches) => {
    if (velocity > 0) notes.push({ instrument, pitches, steps, velocity });
  };
  const [bar, at] = [barAt(step), step % STEPS_PER_BAR];
  playDrums(bar, at, tierOf(intensity), play);
  playTune(bar, at, tierOf(intensity), play);
  if (intensity.danger >= PULSE_DANGER) {
    play('pulse', intensity.danger * (at % 2 === 0 ? 1 : 0.5), 1, bar.chord.notes[3] + 24);
  }
  return notes;
}
