import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../src/engine/options.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { MAX_FUMEN_CHARS, readFumen, writeFumen } from '../../../../src/pages/play/practice/fumen.ts';
import { optionsAt, positionOf } from '../../../../src/pages/play/practice/position.ts';
import { dice, playGame, randomGame, seeds } from '../../../engine/support/random-game.ts';

function read(text) {
  const pages = readFumen(text);
  return typeof pages === 'string' ? pages : pages.map((page) => page());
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

test('each page is a position, whose piece leads the queue and whose full rows are gone', () => {
  const pages = [
    { field: Field.create('XXXXXXXXXXIIII______'), operation: { type: 'O', rotation: 'spawn', x: 8, y: 5 } },
    { field: Field.create('X_________'.repeat(21)) },
  ];
  expect(read(encoder.encode(pages))).toEqual([{ board: ['IIII......'], queue: 'O', held: '' }, 'too-tall']);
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
    for (const page of pages) if (typeof page !== 'string') resolveOptions(page);
    return 'read';
  });
  expect(new Set(outcomes)).toEqual(new Set(['read', 'damaged', 'not-fumen', 'version']));
});
