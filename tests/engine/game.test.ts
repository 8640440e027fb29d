import { expect, test } from 'vitest';
import { advanceTo, press } from '../../src/engine/clock.ts';
import { createGame } from '../../src/engine/index.ts';
import { startWorld } from '../../src/engine/start.ts';
import { listen } from '../../src/engine/world.ts';
import { at, dealOf, leftOf, rows, tap } from './support/play.ts';

test('a snapshot is plain data, sorted by row and then column', () => {
  const snapshot = createGame({ queue: 'ti', board: ['z.........', '.#........'] }).snapshot();
  expect(snapshot).toStrictEqual({
    attack: 0,
    phase: 'playing',
    time: 0,
    score: 0,
    level: 1,
    lines: 0,
    pieces: 0,
    board: [...rows(18, '..........'), 'Z.........', '.#........'],
    blocks: [
      { row: 18, col: 0, kind: 'Z', label: null },
      { row: 19, col: 1, kind: '#', label: null },
    ],
    falling: { kind: 'T', label: 'JF', cells: JSON.parse('[[0,4],[1,3],[1,4],[1,5]]') },
    next: [{ kind: 'I', label: 'So' }],
    held: null,
    lastClear: null,
  });
});

test('changing the options, a snapshot or a replay afterwards does not change the game', () => {
  const options = { rules: 'modern', board: ['#.........'], handling: { das: 100 } };
  const game = tap(createGame(options), 'hardDrop hold');
  const before = structuredClone([game.snapshot(), game.replay()]);
  options.board[0] = '';
  options.handling.das = 1;
  game.snapshot().lastClear.lines = 9;
  game.snapshot().held.kind = '?';
  game.replay().options.handling.das = 2;
  expect([game.snapshot(), game.replay()]).toEqual(before);
});

test('a fractional time is floored, and a past time means now', () => {
  const game = at(at(createGame({ queue: 'O' }), 99.9), -5);
  expect(game.snapshot().time).toBe(99);
  game.press('left', 3);
  expect([248.9, 249].map((ms) => leftOf(at(game, ms)))).toEqual([3, 2]);
});

test('every safe integer is a seed of its own', () => {
  const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
  expect(new Set(seeds.map((seed) => dealOf({ seed }, 14))).size).toBe(seeds.length);
});

test('names may be in any case, undefined means the default, and handling is floored', () => {
  const { options } = createGame({ rules: 'Modern', mode: undefined, kicks: 'SRS+', handling: { arr: 16.7 } }).replay();
  expect(options).toMatchObject({ rules: 'modern', mode: 'marathon', kicks: 'srs+' });
  expect(options.handling).toEqual({ das: 150, arr: 16, softDrop: 33, dasCut: 0, dropGuard: 100 });
});

test.each([
  ['options', null],
  ['options', 'modern'],
  ['rules', { rules: 'nes' }],
  ['mode', { mode: 3 }],
  ['kicks', { kicks: 'ars' }],
  ...[1.5, '1', Number.NaN, 2 ** 53, 1n, null].map((seed) => ['seed', { seed }]),
  ...[0, 1.5, 10_000, '2'].map((level) => ['level', { level }]),
  ...['#.........', ['##########'], ['#.'], ['#........?'], [7], new Array(1), rows(21, '#.........')].map((board) => [
    'board',
    { board },
  ]),
  ...['TX', 'T I', ['T'], 'T'.repeat(100_001)].map((queue) => ['queue', { queue }]),
  ['held', { held: 'TI' }],
  ['gravity', { gravity: 0 }],
  ['initialActions', { initialActions: 'yes' }],
  ['handling', { handling: [] }],
  ...[-1, Number.NaN, Infinity, '9'].map((das) => ['handling.das', { handling: { das } }]),
  ['handling.sdf', { handling: { sdf: 6 } }],
  ['levle', { levle: 2 }],
  ['__proto__', JSON.parse('{"__proto__":{}}')],
])('a bad %s is refused by name (case %#)', (name, options) => {
  expect(() => createGame(options)).toThrow(`Bad option "${name}"`);
});

test('a refusal stays short, however long the bad text', () => {
  const long = 'x'.repeat(10_000);
  for (const options of [{ queue: long }, { [long]: 1 }]) expect(() => createGame(options)).toThrow(/^.{20,250}$/);
});

test('a bad action or time is refused, and changes nothing', () => {
  const game = createGame();
  expect(() => game.press('up', 900)).toThrow('Bad action "up"');
  for (const time of [Number.NaN, Infinity, '5', null]) {
    expect(() => game.release('left', time)).toThrow('Bad time');
    expect(() => game.advanceTo(time)).toThrow('Bad time');
  }
  expect(game.snapshot()).toEqual(createGame().snapshot());
});

test('events tell what happened, in order', () => {
  const world = startWorld({ rules: 'modern', queue: 'TO', board: ['###..#####'] });
  const types = [];
  listen(world, (event) => types.push(event.type));
  for (const action of ['hold', 'rotateCw', 'left', 'hardDrop']) press(world, action);
  expect(types.join(' ')).toBe(
    'pressed held spawned pressed rotated pressed moved pressed fell locked cleared scored spawned',
  );
});

test('a listener that stops itself hears no more, and the next misses nothing', () => {
  const world = startWorld();
  const heard = [];
  const stop = listen(world, () => {
    heard.push('first');
    stop();
  });
  listen(world, () => heard.push('second'));
  advanceTo(world, 1600);
  expect(heard).toEqual(['first', 'second', 'second']);
});
