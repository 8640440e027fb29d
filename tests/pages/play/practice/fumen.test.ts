import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../src/engine/options.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { MAX_FUMEN_CHARS, readFumen, writeFumen } from '../../../../src/pages/play/practice/fumen.ts';
import { optionsAt, positionOf } from '../../../../src/pages/play/practice/position.ts';
import { dice, playGame, randomGame, seeds } from '../../../engine/support/random-game.ts';

function read(text) {
  const fumen = readFumen(text);
  return typeof fumen === 'string' ? fumen : Array.from({ length: fumen.pageCount }, (_, at) => fumen.positionAt(at));
}

const position = { board: ['JJ........', '###.##SSZT'], queue: 'TIO', held: 'L' };
const code = writeFumen(position);

test('a position in play comes back the same through a fumen, and as a set-up', () => {
  const worlds = seeds(100).map((seed) => playGame(randomGame(seed, 40)));
  const playing = worlds.filter(({ state }) => state.phase === 'playing');
  expect(playing.length).toBeGreaterThan(50);
  for (const world of playing) {
    expect(read(writeFumen(positionOf(world)))).toEqual([positionOf(world)]);
    const kinds = ({ board, falling, next, held }) => [board, [falling, held, ...next].map((piece) => piece?.kind)];
    expect(kinds(snapshotOf(startWorld(optionsAt(world))))).toEqual(kinds(snapshotOf(world)));
  }
});

test('a fumen is found in a link, escaped, wrapped or among blank lines', () => {
  const forms = [
    `https://fumen.zui.jp/?${code}`,
    `https://example.org/#?d=${encodeURIComponent(code)}&lng=en`,
    `\ufeff\r\n ${code.slice(0, 20)}\r\n${code.slice(20)} \n`,
    code.replace('v115', 'D115'),
  ];
  for (const form of forms) expect(read(form), form).toEqual([position]);
});

test('each page is a position, whose piece leads the queue and whose full rows stay if they fit', () => {
  const pages = [
    { field: Field.create('XXXXXXXXXXIIII______'), operation: { type: 'O', rotation: 'spawn', x: 8, y: 5 } },
    { field: Field.create('X_________'.repeat(21)) },
    { field: Field.create(`T_________${'X'.repeat(200)}`) },
  ];
  expect(read(encoder.encode(pages))).toEqual([
    { board: ['##########', 'IIII......'], queue: 'O', held: '' },
    'too-tall',
    { board: ['T.........'], queue: '', held: '' },
  ]);
});

test('a perfect clear shows its full rows', () => {
  expect(read('v115@HhF8zhF8TpF8TpJeAgH')[0].board).toEqual(['######IIII', '######OOOO', '######OOOO']);
});

test('the queue is the pieces placed from that page on, each once however many pages it falls through', () => {
  expect(read('v115@vhCRQJTpBSyB').map(({ queue }) => queue)).toEqual(['IOL', 'OL', 'L']);
  const at = (type, y, lock) => ({ operation: { type, rotation: 'spawn', x: 4, y }, flags: { lock } });
  const falling = encoder.encode([at('T', 9, false), at('T', 0, true), {}, at('I', 2, true), at('S', 9, false)]);
  expect(read(falling).map(({ queue }) => queue)).toEqual(['TI', 'TI', 'I', 'I', 'S']);
});

test('a quiz is followed through hold, and into the quiz after it', () => {
  const pages = [...'OTISJ'].map((type, page) => ({ operation: { type, rotation: 'spawn', x: 4, y: 2 * page } }));
  pages[0].comment = '#Q=[](I)OTS;#Q=[L](J)';
  const pieces = read(encoder.encode(pages)).map(({ held, queue }) => `${held}:${queue}`);
  expect(pieces).toEqual([':IOTS', 'I:TS', 'I:S', ':S', 'L:J']);
});

test('blank pages at the start are passed over', () => {
  const fumen = readFumen(encoder.encode([{ comment: 'Title' }, {}, { field: Field.create('X_________') }]));
  expect([fumen.firstPage, readFumen('v115@vhAAgH').firstPage]).toEqual([2, 0]);
});

test.each([' gg', '\nnice one, try it', ' v115@vhAAgH', '. Why?', '? lol'])(
  'text after the code is left out: %j',
  (text) => {
    const boards = read(`v115@RhilEeR4glFeR4KeAgH${text}`).map(({ board }) => board);
    expect(boards).toEqual([['LLL.....SS', 'L......SS.']]);
  },
);

test('seeded pages give the boards that tetris-fumen reads', () => {
  for (const seed of seeds(40)) {
    const { below, pick } = dice(seed);
    const row = () => Array.from({ length: 10 }, () => pick([...'_XXXXIT'])).join('');
    const pages = Array.from({ length: 8 }, () => ({
      field: below(3) === 0 ? Field.create(row() + row() + row(), row()) : undefined,
      operation: {
        type: pick([...'IJLOSTZ']),
        rotation: pick(['spawn', 'right', 'reverse', 'left']),
        x: 2 + below(6),
        y: 2 + below(4),
      },
      comment: pick([undefined, 'é 100%']),
      flags: { lock: below(5) > 0, rise: below(4) === 0, mirror: below(4) === 0 },
    }));
    const written = encoder.encode(pages);
    const boards = read(written).map(({ board }) => board.join('\n').replaceAll('.', '_').replaceAll('#', 'X'));
    expect(boards).toEqual(decoder.decode(written).map(({ field }) => field.str({ garbage: false })));
  }
});

test('a fumen as long as the limit is read to its last page', () => {
  const perfectClear = [0, 2, 4, 6, 8].map((x) => ({ operation: { type: 'O', rotation: 'spawn', x, y: 0 } }));
  const once = encoder.encode(perfectClear).slice('v115@'.length);
  const times = Math.floor((MAX_FUMEN_CHARS - 'v115@'.length) / once.length);
  const fumen = readFumen(`v115@${once.repeat(times)}`);
  expect(fumen.pageCount).toBe(5 * times);
  expect(fumen.positionAt(5 * times - 1)).toEqual({ board: ['OOOOOOOO..', 'OOOOOOOO..'], queue: 'O', held: '' });
  expect(resolveOptions(fumen.positionAt(0)).queue).toHaveLength(100_000);
});

test.each([
  ['hello', 'not-fumen'],
  ['v105@7eEfA', 'version'],
  ['v115@', 'damaged'],
  [code.slice(0, -3), 'damaged'],
  [`v115@${'vhAAgH'.repeat(MAX_FUMEN_CHARS)}`, 'too-large'],
])('bad fumen %# is refused for what it is', (text, fault) => {
  expect(read(text)).toBe(fault);
});

test('seeded damage gives a fault or positions that the engine accepts', () => {
  const alphabet = [...'ABvh/+09?@%é'];
  const outcomes = seeds(2000).map((seed) => {
    const { below, pick } = dice(seed);
    const at = below(code.length);
    const pages = read(code.slice(0, at) + pick(alphabet) + code.slice(at + pick([0, 1, 1, 1, 5])));
    if (typeof pages === 'string') return pages;
    for (const page of pages) if (typeof page !== 'string') resolveOptions({ ...page, fullRows: true });
    return 'read';
  });
  expect(new Set(outcomes)).toEqual(new Set(['read', 'damaged', 'not-fumen', 'version']));
});
