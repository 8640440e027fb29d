// The tune: chords and melody, in A minor, which is also the key of the sound effects. Pitches are MIDI numbers.

const BEATS_PER_MINUTE = 112;
/** A step is a sixteenth note. */
export const STEPS_PER_BAR = 16;
export const STEP_SECONDS = 60 / BEATS_PER_MINUTE / 4;

export interface Chord {
  bass: number;
  /** Four notes, lowest first, voiced to move little from chord to chord. */
  notes: readonly number[];
}

export interface MelodyNote {
  step: number;
  steps: number;
  pitch: number;
}

export type SectionName = 'intro' | 'verse' | 'rise' | 'chorus' | 'bridge';

export interface Bar {
  section: SectionName;
  /** Its place in the section, and how many bars follow it there. */
  index: number;
  barsLeft: number;
  chord: Chord;
  melody: readonly MelodyNote[];
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

const pitchOf = (name: string): number => SEMITONES[name[0]] + 12 * (Number(name[1]) + 1);

function chordOf(names: string): Chord {
  const [bass, ...notes] = names.split(' ').map(pitchOf);
  return { bass, notes };
}

const CHORDS = {
  Am: chordOf('A1 A3 C4 E4 G4'),
  F: chordOf('F1 F3 A3 C4 E4'),
  C: chordOf('C2 G3 C4 E4 G4'),
  G: chordOf('G1 G3 B3 D4 G4'),
  Dm: chordOf('D2 A3 C4 D4 F4'),
  Em: chordOf('E2 G3 B3 D4 E4'),
};

/** A bar is its chord and eight eighths: a note, `-` to hold it, or `.` for a rest. */
const SECTIONS: Record<SectionName, [keyof typeof CHORDS, string][]> = {
  intro: [
    ['Am', ''],
    ['F', ''],
    ['C', ''],
    ['G', ''],
  ],
  verse: [
    ['Am', 'E5 - - C5 - - A4 B4'],
    ['F', 'C5 - - - - - . .'],
    ['C', 'E5 - - C5 - - G4 A4'],
    ['G', 'B4 - - - D5 - . .'],
    ['Am', 'E5 - - C5 - - A4 B4'],
    ['F', 'C5 - - E5 - - A5 G5'],
    ['Dm', 'F5 - - D5 - - C5 A4'],
    ['Em', 'B4 - - - - - . .'],
  ],
  rise: [
    ['Dm', 'D5 - A4 D5 - E5 F5 -'],
    ['Em', 'E5 - B4 E5 - D5 G5 -'],
    ['F', 'F5 - C5 F5 - G5 A5 -'],
    ['G', 'G5 - - - B5 - - -'],
  ],
  chorus: [
    ['F', 'A5 - - G5 - - E5 -'],
    ['G', 'G5 - - D5 - - B4 D5'],
    ['Am', 'E5 - - - - - C5 D5'],
    ['C', 'E5 - - G5 - - C6 B5'],
    ['F', 'A5 - - G5 - - E5 -'],
    ['G', 'G5 - - A5 - - B5 -'],
    ['Em', 'B5 - - G5 - - E5 G5'],
    ['Am', 'A5 - - - - - . .'],
  ],
  bridge: [
    ['Dm', 'F5 - - - - - E5 D5'],
    ['Am', 'E5 - - - C5 - - -'],
    ['F', 'C5 - - - - - D5 E5'],
    ['C', 'G5 - - - E5 - - -'],
    ['Dm', 'F5 - - - - - G5 A5'],
    ['Am', 'E5 - - - C5 - A4 -'],
    ['F', 'C5 - - - - - A4 C5'],
    ['G', 'D5 - - - - - . .'],
  ],
};

const FORM: readonly SectionName[] = [
  ...(['intro', 'verse', 'rise', 'chorus'] as const),
  ...(['intro', 'verse', 'rise', 'chorus', 'chorus'] as const),
  ...(['bridge', 'rise', 'chorus'] as const),
];

function melodyOf(eighths: string): MelodyNote[] {
  const notes: MelodyNote[] = [];
  eighths.split(' ').forEach((word, eighth) => {
    if (word === '-') notes[notes.length - 1].steps += 2;
    else if (word.length === 2) notes.push({ step: 2 * eighth, steps: 2, pitch: pitchOf(word) });
  });
  return notes;
}

/** The whole tune, which then repeats. */
export const BARS: readonly Bar[] = FORM.flatMap((section) =>
  SECTIONS[section].map(([chord, eighths], index, { length }) => ({
    section,
    index,
    barsLeft: length - 1 - index,
    chord: CHORDS[chord],
    melody: melodyOf(eighths),
  })),
);

export const barAt = (step: number): Bar => BARS[Math.floor(step / STEPS_PER_BAR) % BARS.length];

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** One of the chord's notes, counted up through the octaves from its lowest at 0. */
export function chordTone({ notes }: Chord, chordIndex: number): number {
  const inOctave = notes.filter((pitch) => pitch < notes[0] + 12);
  return inOctave[chordIndex % inOctave.length] + 12 * Math.floor(chordIndex / inOctave.length);
}
