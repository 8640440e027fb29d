import { describe, expect, test } from 'vitest';
import { cueOf } from '../../src/audio/cues.ts';
import { notesAt, TOP_TIER } from '../../src/audio/music/arrangement.ts';
import { intensityOf } from '../../src/audio/music/intensity.ts';
import { inChord } from '../../src/audio/music/player.ts';
import { createScheduler } from '../../src/audio/music/scheduler.ts';
import { BARS, STEP_SECONDS, STEPS_PER_BAR } from '../../src/audio/music/score.ts';
import { startWorld } from '../../src/engine/start.ts';
import { tallyOf } from '../../src/engine/world.ts';
import { rows } from '../engine/support/play.ts';

const A_MINOR = [9, 11, 0, 2, 4, 5, 7];
const CALM = { tier: 0, danger: 0 };
const INTENSITIES = [
  ...Array.from({ length: TOP_TIER + 1 }, (_, tier) => ({ tier, danger: 0 })),
  { tier: 4, danger: 1 },
];
const steps = Array.from({ length: BARS.length * STEPS_PER_BAR }, (_, step) => step);
const tuneAt = (intensity) => steps.flatMap((step) => notesAt(step, intensity).map((note) => ({ ...note, step })));
const classesOf = ({ notes }) => notes.map((pitch) => pitch % 12);

describe('the score', () => {
  test.each(INTENSITIES)('stays in A minor at %j, and no instrument’s note overlaps its next', (intensity) => {
    const tune = tuneAt(intensity);
    expect(tune.flatMap(({ pitches }) => pitches).filter((pitch) => !A_MINOR.includes(pitch % 12))).toEqual([]);
    const freeAt = {};
    for (const { instrument, step, steps } of tune) {
      expect(step, instrument).toBeGreaterThanOrEqual(freeAt[instrument] ?? 0);
      freeAt[instrument] = step + steps;
    }
  });

  test('has a note of the chord on the first beat of each bar of melody', () => {
    const sung = BARS.filter(({ melody }) => melody.length > 0);
    expect(sung).toHaveLength(68);
    expect(sung.filter(({ chord, melody }) => !classesOf(chord).includes(melody[0].pitch % 12))).toEqual([]);
  });

  test('gains notes with each tier, and with danger', () => {
    const counts = INTENSITIES.map((intensity) => tuneAt(intensity).length);
    for (let i = 1; i < counts.length; i++) expect(counts[i]).toBeGreaterThan(counts[i - 1]);
  });
});

test('every clear lands on the chord of every bar', () => {
  for (const chord of new Set(BARS.map((bar) => bar.chord))) {
    for (const [lines, combo] of [
      [1, 1],
      [4, 20],
    ]) {
      const cue = cueOf({ type: 'scored', clear: { lines, combo, spin: 'none', emptied: lines === 4 } });
      for (const { hertz } of inChord(cue, chord)) {
        expect(classesOf(chord)).toContain(Math.round(69 + 12 * Math.log2(hertz / 440)) % 12);
        expect(hertz).toBeLessThan(3600);
      }
    }
  }
});

test('intensity follows the level, the lines of a sprint, and the height of the stack', () => {
  const sprint = startWorld({ mode: 'sprint' });
  tallyOf(sprint).lines = 20;
  const tall = (height) => startWorld({ board: rows(height, '.#########') });
  expect([[], [startWorld({ level: 8 })], [sprint], [tall(10)], [sprint, tall(17)]].map(intensityOf)).toEqual([
    CALM,
    { tier: 4, danger: 0 },
    { tier: 2, danger: 0 },
    CALM,
    { tier: 2, danger: 1 },
  ]);
});

describe('the scheduler', () => {
  function scheduled(ticks) {
    const played = [];
    const scheduler = createScheduler({ play: ({ instrument }, at) => played.push({ instrument, at }) }, 32, 1);
    for (const [seconds, intensity = CALM] of ticks) scheduler.fill(seconds, intensity);
    return played;
  }

  test('gives the same notes at the same times, however unevenly its timer comes', () => {
    const even = Array.from({ length: 31 }, (_, tick) => [1 + tick / 10]);
    expect(scheduled([[1], [1.75], [1.76], [2.5], [3.29], [4]])).toEqual(scheduled(even));
  });

  test('leaves out what a long stall missed, and keeps the beat', () => {
    const late = scheduled([[1], [10]]).filter(({ at }) => at >= 1.81);
    expect(Math.min(...late.map(({ at }) => at))).toBeGreaterThan(10);
    for (const { at } of late) expect((at - 1) / STEP_SECONDS).toBeCloseTo(Math.round((at - 1) / STEP_SECONDS));
  });

  test('lets danger fade over a bar or so', () => {
    const ticks = Array.from({ length: 60 }, (_, tick) => [1 + tick / 10, { tier: 0, danger: tick === 0 ? 1 : 0 }]);
    const pulses = scheduled(ticks).filter(({ instrument }) => instrument === 'pulse');
    expect(pulses).toHaveLength(24);
  });
});
