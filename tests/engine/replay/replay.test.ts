import { deepStrictEqual } from 'node:assert/strict';
import { expect, test } from 'vitest';
import { advanceTo } from '../../../src/engine/clock.ts';
import { createGame, playReplay } from '../../../src/engine/index.ts';
import { DEFAULT_HANDLING } from '../../../src/engine/options.ts';
import { ReplayError } from '../../../src/engine/replay/error.ts';
import { packLog, unpackLog } from '../../../src/engine/replay/log-codec.ts';
import { MAX_LOG_CHARS, replayOf } from '../../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../../src/engine/snapshot.ts';
import { at, tap } from '../support/play.ts';
import { dice, playGame, randomGame, seeds } from '../support/random-game.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const sample = (seed = 2) => replayOf(playGame(randomGame(seed, 40)));
const tune = (das) => ({
  type: 'tune',
  time: 5,
  tuning: { handling: { ...DEFAULT_HANDLING, das }, initialActions: true, gravity: false },
});

function faultOf(value) {
  try {
    playReplay(value);
    return 'none';
  } catch (error) {
    if (error instanceof ReplayError) return error.fault;
    throw error;
  }
}

test('1,000 random games replay through JSON to the same snapshot and the same replay', () => {
  for (const seed of seeds(1000)) {
    const game = randomGame(seed);
    const world = playGame(game);
    advanceTo(world, game.endMs);
    const replayed = playReplay(throughJson(replayOf(world)));
    deepStrictEqual([replayed.snapshot(), replayed.replay()], [snapshotOf(world), replayOf(world)]);
  }
});

test('a long game can be saved at any point, played on, and replayed', () => {
  let game = createGame({ rules: 'modern', mode: 'zen' });
  const unsaved = createGame({ rules: 'modern', mode: 'zen' });
  for (const [index, { type, action, time }] of randomGame(1, 2000).entries.entries()) {
    if (type !== 'press' && type !== 'release') continue;
    for (const each of [game, unsaved]) each[type](action, time);
    if (index % 7 === 0) game.replay();
    if (index % 501 === 0) game = playReplay(game.replay());
  }
  expect(game.replay()).toEqual(unsaved.replay());
  expect(playReplay(game.replay()).snapshot()).toEqual(unsaved.snapshot());
});

test('a log survives packing', () => {
  for (const seed of seeds(200)) {
    const { entries } = randomGame(seed, seed);
    deepStrictEqual(unpackLog(packLog(entries)), entries);
  }
});

test.each([0, 127, 128, 383, 384, 2 ** 24, 2 ** 31, 2 ** 32 + 1, 2 ** 52])(
  'a gap of %i ms survives packing',
  (time) => {
    const log = [{ type: 'press', time, action: 'rotate180' }];
    expect(unpackLog(packLog(log))).toEqual(log);
  },
);

test('a tap packs to the bits that the manual gives', () => {
  const game = createGame();
  game.press('right', 120);
  game.release('right', 300);
  // 001 11111000, 0 0100110100, 111 11, 000
  expect(game.replay().log).toBe('PwTT4');
});

test.each([
  ['not-replay', 'null', () => null],
  ['not-replay', 'JSON text', (replay) => JSON.stringify(replay)],
  ['not-replay', 'another format', (replay) => ({ ...replay, format: 'other' })],
  ['newer', 'a later version', (replay) => ({ ...replay, version: 3 })],
  ['newer', 'later rules', (replay) => ({ ...replay, revision: 2 })],
  ['damaged', 'version 0', (replay) => ({ ...replay, version: 0 })],
  ['damaged', 'a bad option', (replay) => ({ ...replay, options: { level: 0 } })],
  ['damaged', 'no result', (replay) => ({ ...replay, result: undefined })],
  ['damaged', 'a log that goes on', (replay) => ({ ...replay, log: `${replay.log}A` })],
  ['damaged', 'a stray character', (replay) => ({ ...replay, log: `!${replay.log}` })],
  ['damaged', 'an endless number', (replay) => ({ ...replay, log: 'A'.repeat(99) })],
  ['damaged', 'handling out of range', (replay) => ({ ...replay, log: packLog([tune(1e9 + 1)]) })],
  ['none', 'handling at its limit', (replay) => ({ ...replay, log: packLog([tune(1e9)]) })],
  ['too-large', 'a huge log', (replay) => ({ ...replay, log: 'A'.repeat(MAX_LOG_CHARS + 1) })],
  ['too-large', 'over 48 hours', (replay) => ({ ...replay, result: { ...replay.result, time: 172_800_001 } })],
  ['none', '48 hours', () => at(createGame({ gravity: false }), 172_800_000).replay()],
])('the fault is %s for %s', (fault, _, spoil) => {
  expect(faultOf(spoil(sample()))).toBe(fault);
});

test('a log cut anywhere is reported as truncated', () => {
  const replay = sample();
  for (let length = 0; length < replay.log.length; length++) {
    expect(faultOf({ ...replay, log: replay.log.slice(0, length) })).toBe('truncated');
  }
});

test('the recorded result is not trusted, and keys after its time never happen', () => {
  const replay = tap(createGame(), 'softDrop', 500).replay();
  const scoreWith = (result) => playReplay({ ...replay, result: { ...replay.result, ...result } }).snapshot().score;
  expect([scoreWith({ score: 9999 }), scoreWith({ time: 499 })]).toEqual([1, 0]);
});

test('whatever is done to a replay, it plays or a ReplayError says why not', () => {
  const junk = [undefined, null, true, -1, 0.5, 1e300, '', 'x', [], [[]], {}, { toString: 1 }, 0, 7, 'zen', 'T'];
  const samples = seeds(30).map(sample);
  const faults = new Set();
  for (const seed of seeds(3000)) {
    const { below, pick } = dice(seed);
    const replay = throughJson(pick(samples));
    if (below(2) === 0) {
      const { options } = replay;
      const part = pick([replay, replay.result, options, options.handling, options.board]);
      part[pick([...Object.keys(part), 'extra'])] = pick(junk);
    } else {
      const place = below(replay.log.length);
      replay.log = replay.log.slice(0, place) + pick([...'AB_9z-=é', '']) + replay.log.slice(place + below(3));
    }
    faults.add(faultOf(replay));
  }
  expect([...faults].sort()).toEqual(['damaged', 'newer', 'none', 'not-replay', 'too-large', 'truncated']);
});
