import { type Intensity, notesAt, TOP_TIER, tierOf } from './arrangement.ts';
import type { Instruments } from './instruments.ts';
import { barAt, type Chord, STEP_SECONDS } from './score.ts';

/** The page may stall for nearly this long, and the music goes on. */
const LOOK_AHEAD_SECONDS = 0.8;
/** Danger fades over two bars, so that a stack that bobs does not switch the layers on and off. */
const DANGER_FALL_PER_BEAT = 1 / 8;
const STEPS_PER_BEAT = 4;

export interface Scheduler {
  /** Gives the instruments every note that begins within the look-ahead. Times are on the audio clock. */
  fill(nowSeconds: number, intensity: Intensity): void;
  /** The step of the tune that is heard at a time. */
  stepAt(seconds: number): number;
  chordAt(seconds: number): Chord;
}

/** Plays the tune from `firstStep`, which begins at `startSeconds`. Every later step's time follows from those. */
export function createScheduler(
  instruments: Pick<Instruments, 'play'>,
  firstStep: number,
  startSeconds: number,
): Scheduler {
  const timeOf = (step: number): number => startSeconds + (step - firstStep) * STEP_SECONDS;
  const stepAt = (seconds: number): number =>
    firstStep + Math.floor(Math.max(seconds - startSeconds, 0) / STEP_SECONDS);
  let next = firstStep;
  let heard: Intensity = { tier: 0, danger: 0 };

  return {
    stepAt,
    chordAt: (seconds) => barAt(stepAt(seconds)).chord,
    fill(nowSeconds, { tier, danger }) {
      // After a longer stall, what was missed is left out, and the beat is kept.
      if (timeOf(next) < nowSeconds) next = stepAt(nowSeconds) + 1;
      for (; timeOf(next) < nowSeconds + LOOK_AHEAD_SECONDS; next++) {
        if (next % STEPS_PER_BEAT === 0)
          heard = { tier, danger: Math.max(danger, heard.danger - DANGER_FALL_PER_BEAT) };
        const brightness = (0.7 * tierOf(heard)) / TOP_TIER + 0.3 * heard.danger;
        for (const note of notesAt(next, heard)) instruments.play(note, timeOf(next), brightness);
      }
    },
  };
}
