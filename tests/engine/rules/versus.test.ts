import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame } from '../../../src/engine/index.ts';
import { cellsOf, drop, modern, rows, tap, textOf } from '../support/play.ts';

const CASES = new URL('../../../../shared/attack-cases.json', import.meta.url);
const KEYS = {
  l: 'left',
  r: 'right',
  d: 'softDrop',
  D: 'hardDrop',
  c: 'rotateCw',
  a: 'rotateCcw',
  f: 'rotate180',
  h: 'hold',
};

const versus = (options) => createGame({ rules: 'versus', gravity: false, handling: { softDrop: 0 }, ...options });

test('every attack case sends what an independent engine does', ({ skip }) => {
  if (!existsSync(CASES)) {
    console.warn('Skipped: ../shared/attack-cases.json is absent.');
    skip('../shared/attack-cases.json is absent');
  }
  const { cases } = JSON.parse(readFileSync(CASES, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { name, board, queue, keys, locks } of cases) {
    const game = versus({ board, queue });
    const played = [];
    let before = 0;
    for (const key of keys) {
      tap(game, KEYS[key]);
      if (key !== 'D') continue;
      const { lastClear, attack } = game.snapshot();
      played.push([lastClear.lines, lastClear.spin, attack - before]);
      before = attack;
    }
    expect(played, name).toEqual(locks);
  }
});

test('quads on three pieces in a row send 4, 6 and 7, and nothing under modern', () => {
  const options = { board: rows(13, 'JJJJJ.JJJJ'), queue: 'III' };
  const totals = (game) => [0, 1, 2].map(() => drop(game, 'rotateCw').snapshot().attack);
  expect(totals(versus(options))).toEqual([4, 10, 17]);
  expect(totals(modern(options))).toEqual([0, 0, 0]);
});

test('the kicks are srs+ unless the options say otherwise, and the replay is too new for release 1.0.0', () => {
  expect(versus().replay()).toMatchObject({ version: 2, options: { kicks: 'srs+' } });
  expect(versus({ kicks: 'srs' }).replay().options.kicks).toBe('srs');
});

test('a piece may lock above the well', () => {
  const options = { board: rows(20, '######....'), queue: 'OO' };
  const lockAbove = (game) => drop(game, 'left left left left').snapshot().phase;
  expect(lockAbove(versus(options))).toBe('playing');
  expect(lockAbove(modern(options))).toBe('over');
});

test('a blocked piece is lifted only straight after a clear', () => {
  const dropInto = (top) => drop(versus({ board: [top, ...rows(19, '.#########')], queue: 'II' }), 'rotateCw');
  expect(textOf(cellsOf(dropInto('######.###')))).toBe('(-3,3)(-3,4)(-3,5)(-3,6)');
  expect(dropInto('.#####.###').snapshot().phase).toBe('over');
});
