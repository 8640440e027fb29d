import { describe, expect, test } from 'vitest';
import { createGame, createMatch, playMatch, playReplay } from '../../src/engine/index.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { LINK_ROUTE, readReplayLink, writeReplayLink } from '../../src/storage/replays/replay-link.ts';
import { at, leftOf, modern, rows, scoreOf, tap, topOf } from './support/play.ts';
import { dice, playGame, randomGame, seeds } from './support/random-game.ts';

const GAP = rows(2, '#..#######');
/** Two rows of the wall on the left are open. */
const WALL = [...rows(10, '####......'), ...rows(2, '..........'), ...rows(4, '####......')];
const placeOf = (game) => [topOf(game), leftOf(game)];

function holding(keys, handling, options = {}) {
  const game = modern({ queue: 'OOO', ...options, handling: { das: 100, arr: 0, softDrop: 0, ...handling } });
  for (const key of keys.split(' ')) game.press(key);
  return game;
}

describe('prefer', () => {
  test.each([
    [undefined, [16, 0]],
    ['side', [16, 0]],
    ['drop', [18, 1]],
  ])('with %s, an O that slides at a gap in the floor ends at %j', (prefer, place) => {
    expect(placeOf(at(holding('softDrop left', { prefer }, { board: GAP }), 100))).toEqual(place);
  });

  test('a dropping piece slides on down every step, and scores each row', () => {
    const game = at(holding('softDrop left', { prefer: 'drop' }, { board: ['....######', '..########'] }), 100);
    expect([...placeOf(game), scoreOf(game)]).toEqual([18, 0, 19]);
  });

  test.each([
    ['neither', [16, 0]],
    ['drop', [18, 1]],
  ])('with %s, a new piece under both keys ends at %j', (prefer, place) => {
    const game = at(holding('softDrop left', { prefer }, { board: GAP }), 100);
    expect(placeOf(tap(game, 'hold'))).toEqual(place);
  });

  test.each([
    ['neither', [15, 1]],
    ['drop', [16, 2]],
  ])('with %s, a turn that frees both a slide and a fall leaves an I at %j', (prefer, place) => {
    const game = holding('left', { prefer }, { board: [...rows(3, '#.........'), '##........'], queue: 'I' });
    game.press('softDrop', 100);
    expect(placeOf(tap(game, 'rotateCw'))).toEqual(place);
  });

  test.each([
    ['a soft drop that takes time', { softDrop: 1 }],
    ['a soft drop that the guard has ended', { softDropGuard: true }],
  ])('a slide does not stop for %s', (_, handling) => {
    const game = at(holding('softDrop left', { prefer: 'drop', ...handling }, { board: GAP }), 100);
    expect(leftOf(tap(game, 'hold'))).toBe(0);
  });

  test.each([
    ['neither', 20, 0],
    ['drop', 18, 0],
    ['drop', 19, 1],
  ])('with %s at level %i, gravity alone leaves a sliding O in column %i', (prefer, level, col) => {
    expect(leftOf(at(holding('left', { prefer }, { board: GAP, level }), 100))).toBe(col);
  });

  test.each([
    [{ prefer: 'neither' }, 100, [18, 4]],
    [{ prefer: 'drop' }, 100, [18, 4]],
    [{ prefer: 'side' }, 100, [14, 0]],
    [{ prefer: 'side', arr: 33 }, 100, [14, 3]],
    [{ prefer: 'side' }, 99, [18, 4]],
  ])('with %j, an O held against a wall for %i ms falls to %j', (handling, heldMs, place) => {
    // Gravity has brought it beside the wall by then.
    const game = at(
      modern({ queue: 'O', board: WALL, handling: { das: 100, arr: 0, softDrop: 0, ...handling } }),
      5000,
    );
    game.press('left');
    game.press('softDrop', 5000 + heldMs);
    expect(placeOf(game)).toEqual(place);
  });

  test('gravity of several rows a millisecond stops at a gap in the wall too', () => {
    const lefts = ['neither', 'side'].map((prefer) => {
      const game = at(
        modern({ queue: 'O', board: WALL.slice(0, -1), level: 20, handling: { das: 0, arr: 0, prefer } }),
        3,
      );
      game.press('left');
      return leftOf(at(game, 50));
    });
    expect(lefts).toEqual([4, 0]);
  });

  test.each(['neon', 'classic'])('it changes nothing in %s, where a piece locks as it lands', (rules) => {
    const [neither, drop, side] = ['neither', 'drop', 'side'].map((prefer) =>
      at(holding('softDrop left', { prefer }, { rules, board: GAP }), 200).snapshot(),
    );
    expect([drop, side]).toEqual([neither, neither]);
  });
});

describe('keepDas', () => {
  const tapBack = (keepDas, atMs) => tap(holding('left', { keepDas, arr: 0 }), 'right', atMs);

  test('a charged direction goes on at once when the other is let go', () => {
    expect([false, true].map((keepDas) => leftOf(tapBack(keepDas, 200)))).toEqual([1, 0]);
  });

  test('a direction that was still charging goes on when it would have', () => {
    const game = tapBack(true, 60);
    expect([99, 100].map((ms) => leftOf(at(game, ms)))).toEqual([4, 0]);
  });

  test('a new press still waits, so that a tap moves one column', () => {
    const game = holding('left', { keepDas: true });
    game.press('right', 200);
    expect([299, 300].map((ms) => leftOf(at(game, ms)))).toEqual([1, 8]);
  });
});

describe('softDropGuard', () => {
  test.each(['hardDrop', 'hold'])('a soft drop held through %s waits for a new press, and scores nothing', (key) => {
    expect(topOf(tap(holding('softDrop', {}), key))).toBeGreaterThan(15);
    const game = tap(holding('softDrop', { softDropGuard: true }), key);
    const score = scoreOf(game);
    expect([topOf(at(game, 1000)), scoreOf(game)]).toEqual([0, score]);
    game.release('softDrop');
    expect(topOf(tap(game, 'softDrop'))).toBeGreaterThan(15);
  });
});

describe('the switches travel', () => {
  const switches = { prefer: 'side', keepDas: true, softDropGuard: true, countdownTaps: true };

  test('in a link and in a match, and a game without them is still version 1', () => {
    const link = writeReplayLink({ replay: createGame({ handling: switches }).replay(), playedAt: 0, assisted: false });
    expect(readReplayLink(link.slice(LINK_ROUTE.length)).replay.options.handling).toMatchObject(switches);
    const match = playMatch(createMatch({ players: [{}, { handling: switches }] }).replay());
    expect(match.replay().players[1].game.options.handling).toMatchObject(switches);
    expect(createGame({ handling: { prefer: 'neither' } }).replay().version).toBe(1);
  });

  test('in the options and the tunings of random games', () => {
    for (const seed of seeds(60)) {
      const { pick } = dice(seed);
      const { options, entries } = randomGame(seed * 3 + 2);
      for (const { handling } of [options, ...entries.flatMap(({ tuning }) => tuning ?? [])]) {
        for (const name of Object.keys(switches)) handling[name] = pick([false, true]);
        handling.prefer = pick(['drop', 'side']);
      }
      const world = playGame({ options, entries });
      expect(playReplay(JSON.parse(JSON.stringify(replayOf(world)))).snapshot()).toEqual(snapshotOf(world));
    }
  });
});
