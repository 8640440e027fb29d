import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { dealForTarget } from '../../../../../src/bot/deal.ts';
import { clearQuestion, findPerfectClear } from '../../../../../src/bot/perfect-clear.ts';
import { blocksOf, boardOf, GIVEN, mirrored, readTarget, stagesIn } from '../../../../../src/bot/target.ts';
import { startWorld } from '../../../../../src/engine/start.ts';
import { listen, pieceOf } from '../../../../../src/engine/world.ts';
import { OPENER_NAMES, openerTarget } from '../../../../../src/pages/play/practice/drills/openers.ts';
import { progressOn } from '../../../../../src/pages/play/practice/drills/target-progress.ts';
import { readFumen } from '../../../../../src/pages/play/practice/fumen.ts';
import { place } from '../../../../bot/support/placements.ts';

const PROMISED = {
  tki: ['full 2'],
  albatross: ['full 2'],
  hachispin: ['full 1', 'full 3'],
  dtCannon: ['full 2', 'full 3'],
  pco: [],
};

const dealOf = (target, seed = 1, kicks = 'srs') =>
  dealForTarget(target, { rules: 'modern', kicks, dropsByRow: true }, seed);

/** Builds it by keys from the pieces that are dealt for it. */
function build(target, seed = 1, kicks = 'srs') {
  const { queue, placements } = dealOf(target, seed, kicks);
  const board = boardOf(target.filter(({ stage }) => stage === GIVEN));
  const world = startWorld({ rules: 'modern', kicks, seed, queue, board });
  const clears = [];
  listen(world, ({ type, clear }) => type === 'scored' && clears.push(`${clear.spin} ${clear.lines}`));
  for (const placement of placements)
    place(world, { ...placement, holds: pieceOf(world).kind !== placement.tile.kind });
  return { world, queue, clears: clears.filter((clear) => !clear.endsWith('0')) };
}

test.each(OPENER_NAMES)(
  '%s and its mirror are dealt real bags that build them and give the promised clears',
  (name) => {
    for (const [seed, target] of [openerTarget(name), mirrored(openerTarget(name))].entries()) {
      for (const kicks of ['srs', 'srs+']) {
        const { queue, clears } = build(target, seed + kicks.length * 2, kicks);
        expect(clears).toEqual(PROMISED[name]);
        expect(queue.match(/.{1,7}/g).map((bag) => new Set(bag).size)).toEqual(new Array(stagesIn(target)).fill(7));
      }
    }
  },
);

test('the perfect clear opener leads to one', () => {
  const { world } = build(openerTarget('pco'));
  const question = { ...clearQuestion(world, 3), held: null, queue: [5, 0, 2, 1], start: -2 };
  expect(findPerfectClear(question).lines).toBe(4);
});

const fieldOf = (rows) => Field.create(rows.replaceAll('/', '').replaceAll('.', '_').replaceAll('#', 'X'));
const fromPages = (...pages) =>
  readTarget(
    readFumen(
      encoder.encode(pages.map((page) => (typeof page === 'string' ? { field: fieldOf(page) } : page))),
    ).pagesFrom(0),
  );
const stagesOf = ({ target }) =>
  Array.from({ length: stagesIn(target) + 1 }, (_, index) =>
    boardOf(target.filter(({ stage }) => stage === index - 1)).join('/'),
  );

test('colours are built on the grey, and an all-grey shape from any pieces', () => {
  expect(stagesOf(fromPages('OO......../OO####....'))).toEqual(['..####....', 'OO......../OO........']);
  const grey = fromPages('####....../####....../####......');
  expect([stagesOf(grey)[0], dealOf(grey.target).placements.length]).toEqual(['', 3]);
});

test('operations are followed through line clears, a bag to a stage', () => {
  const operation = (type, x, y) => ({ operation: { type, rotation: 'spawn', x, y } });
  const read = fromPages(operation('I', 1, 0), operation('O', 8, 0), operation('I', 5, 0), operation('T', 1, 0));
  expect([read.pages, ...stagesOf(read)]).toEqual([4, '', '........OO/IIII....OO', '.T......../TTT......./....IIII..']);
  expect(build(read.target).clears).toEqual(['none 1']);
});

test('a T-spin that the pages leave out is put in, and a page of another board ends the target', () => {
  const read = fromPages('L..ZZ.S.../L...ZZSSOO/LL.IIIISOO', '.......OO./#..##.#OO.', 'IIII......');
  expect([read.pages, build(read.target).clears]).toEqual([2, ['full 2']]);
});

test('pieces that no bag holds are dealt as they are', () => {
  expect(dealOf(fromPages('OOOOOO..../OOOOOO....').target).queue).toBe('OOO');
});

test('what cannot be built is refused by name', () => {
  expect(fromPages('..........')).toBe('empty');
  expect(fromPages('TT#.......')).toBe('not-pieces');
  expect(fromPages(new Array(8).fill('########..').join('/'))).toBe('too-many');
  expect(fromPages(['OO........', 'OO........', ...new Array(19).fill('#.........')].join('/'))).toBe('too-tall');
  expect(dealOf(fromPages('IIII....../..........').target)).toBe(null);
  expect(dealOf(fromPages('TT......../TT........').target)).toBe(null);
});

test('progress follows the stack through a line clear, and names a stray piece or a T that did not spin', () => {
  const { target } = fromPages('OO......../OO......../IIIITTT.../#####T####');
  const lock = (rows, spin = 'none', lines = 0) => ({ cells: blocksOf(rows.split('/')), spin, lines });
  const [t, i] = [lock('....TTT.../.....T....', 'full', 1), lock('IIII......')];
  const after = (...locks) => progressOn(target, [1], locks);
  expect(boardOf(after(t).left)).toEqual(['OO........', 'OO........', 'IIII......']);
  expect(after(t, i, lock('OO......../OO......../..........'))).toMatchObject({ left: [], miss: undefined });
  expect(after(t, lock('OO......../OO........'), i).miss).toMatchObject({ index: 1, kind: 3, spinLines: 0 });
  expect(after({ ...t, spin: 'none' }).miss).toMatchObject({ index: 0, spinLines: 1 });
});
