import { expect, test } from 'vitest';
import { dealForClear } from '../../src/bot/deal.ts';
import { columnsOf } from '../../src/bot/lookahead/columns.ts';
import { geometryOf } from '../../src/bot/lookahead/geometry.ts';
import { FROM_ENTRY } from '../../src/bot/lookahead/moves.ts';
import { clearQuestion, findPerfectClear } from '../../src/bot/perfect-clear.ts';
import { createBuilder } from '../../src/bot/tiling/build.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../src/engine/checkpoint.ts';
import { fits, fullRows } from '../../src/engine/grid.ts';
import { createRandom, nextBelow } from '../../src/engine/random.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { place, tapKeys } from './support/placements.ts';

const PCO = ['###.....##', '###....###', '###...####', '###....###'];
const PCO_WITH_I = ['####....##', '####...###', '####..####', '####...###'];
const MOVEMENT = { rules: 'modern', kicks: 'srs', dropsByRow: true };

const modern = (options) => startWorld({ rules: 'modern', ...options });
const outcomeOf = (world, pieces) => findPerfectClear(clearQuestion(world, pieces)).outcome;

/** Solves, and if there is a solution, plays it by keys and expects an empty board. */
function solveAndPlay(world, pieces) {
  const answer = findPerfectClear(clearQuestion(world, pieces));
  for (const placement of answer.placements ?? []) place(world, placement);
  if (answer.placements) expect(snapshotOf(world).blocks).toEqual([]);
  return answer;
}

/** Every key from every place, by the rules' own shapes and kicks, with none of the bot's code. */
function restingPlaces({ grid, rules, options }, { kind, turn, row, col }) {
  const isFree = ([turn, row, col]) => fits(grid, rules.shapes[kind][turn], row, col);
  const places = new Map([['start', [turn, row, col]]]);
  const resting = new Map();
  for (const [turn, row, col] of places.values()) {
    const turned = [1, 2, 3].map((quarters) =>
      rules
        .kicks(kind, turn, (turn + quarters) % 4, options.kicks)
        .map((kick) => [(turn + quarters) % 4, row + kick.row, col + kick.col])
        .find(isFree),
    );
    // The open air is all alike.
    const down = [turn, Math.max(row + 1, 11), col];
    for (const to of [[turn, row, col - 1], [turn, row, col + 1], down, ...turned])
      if (to && isFree(to)) places.set(`${to}`, to);
    const cells = rules.shapes[kind][turn].map((cell) => [row + cell.row, col + cell.col]).sort();
    if (!isFree([turn, row + 1, col])) resting.set(`${cells}`, cells);
  }
  return [...resting.values()];
}

function bruteForce(world, grid, [falling, ...rest], held, pieces) {
  const rows = grid.filter(Boolean).length;
  const blocks = grid.reduce((sum, row) => sum + row.toString(2).replaceAll('0', '').length, 0);
  if (rows === 0) return true;
  if (rows * 10 > blocks + pieces * 4) return false;
  const choices = [[falling, rest, held], held === null ? [rest[0], rest.slice(1), falling] : [held, rest, falling]];
  return choices.some(([kind, queue, kept]) =>
    restingPlaces({ ...world, grid }, { kind, turn: 0, ...world.rules.origins[kind] }).some((cells) => {
      const after = grid.slice();
      for (const [row, col] of cells) after[row + 20] |= 1 << col;
      for (const row of fullRows(after)) after.copyWithin(1, 0, row + 20);
      return bruteForce(world, after, queue, kept, pieces - 1);
    }),
  );
}

/** Four rows with twelve gaps, near enough to each other that some can be filled. */
function randomBoard(random) {
  const rows = Array.from({ length: 4 }, () => [...'##########']);
  let [row, col] = [0, nextBelow(random, 10)];
  while (rows.flat().filter((mark) => mark === '.').length < 12) {
    rows[row][col] = '.';
    if (nextBelow(random, 2)) row = Math.min(Math.max(row + nextBelow(random, 2) * 2 - 1, 0), 3);
    else col = Math.min(Math.max(col + nextBelow(random, 2) * 2 - 1, 0), 9);
  }
  const board = rows.map((marks) => marks.join(''));
  return board.every((line) => line.includes('.')) ? board : randomBoard(random);
}

test('it agrees with a brute force on boards with overhangs, and each solution plays out', () => {
  const random = createRandom(1);
  const outcomes = Array.from({ length: 40 }, (_, seed) => {
    const options = {
      seed,
      board:
        seed % 3 === 0 ? randomBoard(random) : dealForClear({ board: [], held: '', pieces: 3 }, MOVEMENT, seed).board,
      held: ['', 'T', 'L', 'I', 'J'][seed % 5],
      kicks: seed % 2 ? 'srs' : 'srs+',
    };
    const world = modern(options);
    const { queue, held } = clearQuestion(world);
    const expected = bruteForce(world, world.grid, queue, held, 3) ? 'possible' : 'impossible';
    expect([options, solveAndPlay(world, 3).outcome]).toEqual([options, expected]);
    return expected;
  });
  expect(outcomes.filter((outcome) => outcome === 'possible').length).toBeGreaterThan(5);
});

function queuesOf(length, letters = 'IJLOSTZ') {
  if (length === 0) return [''];
  return [...letters].flatMap((first) => queuesOf(length - 1, letters.replace(first, '')).map((rest) => first + rest));
}

// solution-finder's documentation gives the first, and the Hard Drop wiki both. Their games have no half turn.
test.each([
  ['placed', 514, PCO_WITH_I, null],
  ['held', 711, PCO, 0],
])('the perfect clear opener with its I %s works for %i of 840 queues', (_, count, board, held) => {
  const { rules, grid } = modern({ board });
  const site = { pieces: geometryOf(rules, 'srs', false), columns: columnsOf(grid), dropsByRow: true, spinLines: 0 };
  const build = createBuilder(site, new Array(7).fill(site.columns.map((bits) => ~bits & 0b1111)));
  const solved = queuesOf(4).filter((letters) => {
    const queue = [...letters].map((letter) => 'IJLOSTZ'.indexOf(letter));
    return build(site, { queue, held, start: FROM_ENTRY, hasHold: true, canHold: true }, { nodes: Infinity });
  });
  expect(solved.length).toBe(count);
});

test('from an empty board it uses the pieces that the game goes on to deal', () => {
  for (let seed = 0; seed < 12; seed++) {
    const world = modern({ seed, kicks: seed % 2 ? 'srs' : 'srs+' });
    const { lines, placements } = solveAndPlay(world);
    expect([lines, placements.length]).toEqual([snapshotOf(world).lines, lines * 2.5]);
  }
});

test('it goes on to six lines where four cannot be had', () => {
  const setUp = { board: PCO_WITH_I, queue: 'JLTOISZ' };
  expect([outcomeOf(modern(setUp), 3), solveAndPlay(modern(setUp)).lines]).toEqual(['impossible', 6]);
});

test('hold cannot be used twice, or under rules that have none', () => {
  const board = ['######....'];
  const world = modern({ board, queue: 'IO' });
  const before = takeCheckpoint(world);
  tapKeys(world, 'hold');
  expect([world, restoreCheckpoint(before)].map((one) => outcomeOf(one, 1))).toEqual(['impossible', 'possible']);
  const outcomes = ['OI', 'IO'].map((queue) => outcomeOf(startWorld({ rules: 'classic', board, queue }), 1));
  expect(outcomes).toEqual(['impossible', 'possible']);
});

test('the falling piece is steered from where it is, and the held one from the top', () => {
  const walled = modern({ board: ['...##....#', '#.###....#', '#####....#', '#####....#'], queue: 'TIIII' });
  expect(findPerfectClear(clearQuestion(walled, 5)).placements[0].holds).toBe(false);
  tapKeys(walled, 'right', 'right', ...new Array(19).fill('softDrop'));
  expect(solveAndPlay(walled, 5).placements[0].holds).toBe(true);
});

test('full rows of a set-up stay until the first piece locks', () => {
  const world = modern({ board: ['####..####', '##########', '####..####'], fullRows: true, queue: 'OO' });
  expect(outcomeOf(world, 1)).toBe('impossible');
  expect(
    solveAndPlay(modern({ board: ['####..####', '####..####', '##########'], fullRows: true, queue: 'O' }), 1).lines,
  ).toBe(3);
});

test('a search that stops short says that it does not know', () => {
  expect(findPerfectClear(clearQuestion(modern({})), 20).outcome).toBe('unknown');
  expect(outcomeOf(modern({ board: ['######....', '..........'], queue: 'OO' }), 1)).toBe('unknown');
  expect(outcomeOf(modern({ board: new Array(17).fill('#########.').with(0, '######....') }))).toBe('unknown');
});

test.each([
  { board: [], held: '', pieces: 3 },
  { board: [], held: '', pieces: 5 },
  { board: PCO, held: 'I', pieces: 4 },
])('a puzzle of $pieces pieces is dealt so that it takes just so many', (puzzle) => {
  for (let seed = 0; seed < 4; seed++) {
    const world = modern(dealForClear(puzzle, MOVEMENT, seed));
    expect(solveAndPlay(world).placements.length).toBe(puzzle.pieces);
  }
});
