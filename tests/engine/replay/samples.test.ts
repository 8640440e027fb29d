// These must never change. If one fails, a rule or the generator has changed without a new revision.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playReplay } from '../../../src/engine/index.ts';
import { dealOf } from '../support/play.ts';

test.each([
  ['neon', 'ITTIIIIL.J', { phase: 'over', time: 101_580, score: 17_706, level: 5, lines: 48, pieces: 135 }],
  ['classic', 'I.TTOOOOZZ', { phase: 'finished', time: 120_000, score: 9160, level: 7, lines: 44, pieces: 122 }],
  ['modern', 'IIJJJZS...', { phase: 'finished', time: 40_780, score: 8483, level: 1, lines: 40, pieces: 103 }],
])('the version 1 replay of %s still plays to its result', (rules, floor, result) => {
  const replay = JSON.parse(readFileSync(new URL(`../../samples/replay-v1-${rules}.json`, import.meta.url), 'utf8'));
  const game = playReplay(replay);
  expect(game.snapshot()).toMatchObject(result);
  expect(game.snapshot().board[19]).toBe(floor);
  expect(game.replay()).toEqual(replay);
});

test.each([
  ['neon', 1, 'ILTSZJOOJTLIZSLJZIOST'],
  ['modern', 7, 'SOLJIZTSOTIJZLTOZJLIS'],
  ['modern', -1, 'OIZSTJLZLSIOJTTSLZJOI'],
  ['modern', 2 ** 40, 'IOJTSLZJSTIOLZZTILSJO'],
  ['classic', 1, 'OLSZOTSTISITTTSIJTJTZ'],
  ['classic', 7, 'TZIOZOLOLITJSILLZZOJO'],
])('%s with seed %i still deals %s', (rules, seed, kinds) => {
  expect(dealOf({ rules, seed }, kinds.length)).toBe(kinds);
});
