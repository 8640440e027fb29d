import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KIND_LETTERS } from '../../../src/engine/pieces.ts';
import { RULE_SETS } from '../../../src/engine/rules/rule-sets.ts';
import { cellsOf, modern, tap } from '../support/play.ts';

const CASES = new URL('../../../../shared/srs-cases.json', import.meta.url);
const STATES = '0R2L';

test('every rotation case ends where an independent engine puts it', ({ skip }) => {
  if (!existsSync(CASES)) {
    console.warn('Skipped: ../shared/srs-cases.json is absent.');
    skip('../shared/srs-cases.json is absent');
  }
  const { cases } = JSON.parse(readFileSync(CASES, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const [index, { board, kicks, piece, moves, cells, lines, spin }] of cases.entries()) {
    const game = tap(modern({ board, kicks, queue: piece, handling: { softDrop: 0 } }), moves.join(' '));
    expect(cellsOf(game), `case ${index}`).toEqual(cells);
    expect(tap(game, 'hardDrop').snapshot().lastClear, `case ${index}`).toEqual({ lines, spin });
  }
});

function kicksOf(letter, turn, table) {
  const [from, to] = [...turn].map((state) => STATES.indexOf(state));
  return RULE_SETS.modern.kicks(KIND_LETTERS.indexOf(letter), from, to, table).map(({ row, col }) => [col, 0 - row]);
}

const negated = (kicks) => kicks.map(([right, up]) => [0 - right, 0 - up]);
const mirrored = (kicks) => kicks.map(([right, up]) => [0 - right, up]);
const textOf = (kicks) => kicks.join(' ');

test.each([
  ['T', '0R', 'srs', '0,0 -1,0 -1,1 0,-2 -1,-2'],
  ['T', 'R2', 'srs', '0,0 1,0 1,-1 0,2 1,2'],
  ['T', '2L', 'srs', '0,0 1,0 1,1 0,-2 1,-2'],
  ['T', 'L0', 'srs', '0,0 -1,0 -1,-1 0,2 -1,2'],
  ['I', '0R', 'srs', '0,0 -2,0 1,0 -2,-1 1,2'],
  ['I', 'R2', 'srs', '0,0 -1,0 2,0 -1,2 2,-1'],
  ['I', '2L', 'srs', '0,0 2,0 -1,0 2,1 -1,-2'],
  ['I', 'L0', 'srs', '0,0 1,0 -2,0 1,-2 -2,1'],
  ['T', '02', 'srs', '0,0 0,1 1,1 -1,1 1,0 -1,0'],
  ['I', '02', 'srs+', '0,0 0,1'],
])('%s tries its %s kicks under %s as %s, and the way back as their opposite', (letter, turn, table, text) => {
  const kicks = kicksOf(letter, turn, table);
  expect(textOf(kicks)).toBe(text);
  expect(kicksOf(letter, turn[1] + turn[0], table)).toEqual(negated(kicks));
});

test.each([
  ['I', '0R', '0L', '0,0 1,0 -2,0 -2,-1 1,2'],
  ['I', 'R0', 'L0', '0,0 -1,0 2,0 -1,-2 2,1'],
  ['I', 'R2', 'L2', '0,0 -1,0 2,0 -1,2 2,-1'],
  ['I', '2R', '2L', '0,0 -2,0 1,0 -2,1 1,-2'],
  ['I', 'RL', 'LR', '0,0 1,0'],
  ['T', 'RL', 'LR', '0,0 1,0 1,2 1,1 0,2 0,1'],
])('under srs+, %s kicks %s and %s as mirror images: %s', (letter, turn, mirror, text) => {
  const kicks = kicksOf(letter, turn, 'srs+');
  expect(textOf(kicks)).toBe(text);
  expect(kicksOf(letter, mirror, 'srs+')).toEqual(mirrored(kicks));
});

test('an O stays where it is', () => {
  const game = modern({ queue: 'O' });
  const cells = cellsOf(game);
  for (const action of ['rotateCw', 'rotate180', 'rotateCcw']) expect(cellsOf(tap(game, action))).toEqual(cells);
});
