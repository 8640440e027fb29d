import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bot/bot.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../../src/engine/checkpoint.ts';
import { advanceTo, applyEntry, press, release } from '../../../src/engine/clock.ts';
import { createGame, playReplay } from '../../../src/engine/index.ts';
import { runAtOnce } from '../../../src/engine/replay/job.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { buildTimeline, seek } from '../../../src/engine/replay/timeline.ts';
import { RULE_SETS, RULES_NAMES } from '../../../src/engine/rules/rule-sets.ts';
import { snapshotOf } from '../../../src/engine/snapshot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { isFault, shortestRoute } from '../../../src/engine/stats/finesse.ts';
import { trackStats } from '../../../src/engine/stats/stats.ts';
import { listen, pieceOf } from '../../../src/engine/world.ts';
import {
  LINK_ROUTE,
  MAX_LINK_CHARS,
  readReplayLink,
  writeReplayLink,
} from '../../../src/storage/replays/replay-link.ts';
import { at, clearLines, drop, rows, stackOf, tap } from '../support/play.ts';
import { randomGame, seeds } from '../support/random-game.ts';

const greyRows = ({ board }) => board.filter((row) => row.includes('#'));
const holeOf = (row) => row.search(/[^#]/);
const linkOf = (replay) => writeReplayLink({ replay, playedAt: 0, assisted: false }).slice(LINK_ROUTE.length);

function playedByBot(options, onSpawn = (_) => {}) {
  const world = startWorld(options);
  listen(world, ({ type }) => (type === 'spawned' || type === 'ended') && onSpawn(snapshotOf(world)));
  createBot(world).playTo(3_600_000);
  return world;
}

test.each(['sprintLines', 'cheeseRows'])('%s is refused by name outside 1 to 1,000', (name) => {
  for (const value of [0, 1001, 2.5, '20', null]) {
    expect(() => createGame({ [name]: value })).toThrow(`"${name}": expected an integer from 1 to 1000`);
  }
});

describe.each(RULES_NAMES)('%s', (rules) => {
  test('a sprint is finished at its own number of lines', () => {
    const game = clearLines(createGame({ rules, mode: 'sprint', sprintLines: 5, queue: 'O'.repeat(20) }), 4);
    expect(game.snapshot().phase).toBe('playing');
    expect(clearLines(game, 2).snapshot()).toMatchObject({ phase: 'finished', lines: 6 });
    expect(playReplay(game.replay()).snapshot()).toEqual(game.snapshot());
  });

  test.each([1, 10, 18])('the bot digs %i cheese rows, which come by the rules', (cheeseRows) => {
    const options = { rules, mode: 'cheese', cheeseRows, seed: cheeseRows };
    let before = snapshotOf(startWorld(options));
    expect([before.cheeseLeft, greyRows(before).length]).toEqual([cheeseRows, Math.min(cheeseRows, 9)]);
    const world = playedByBot(options, (now) => {
      if (now.pieces === before.pieces) return;
      const remaining = greyRows(before).length - (before.cheeseLeft - now.cheeseLeft);
      const wanted = now.lines === before.lines ? 9 : remaining + Number(remaining < 3);
      expect(greyRows(now)).toHaveLength(Math.min(wanted, now.cheeseLeft));
      for (const row of greyRows(now)) expect(row).toMatch(/^#*\.#*$/);
      if (now.cheeseLeft === before.cheeseLeft) {
        const holes = greyRows(now)
          .map(holeOf)
          .slice(remaining - 1);
        expect(holes.filter((hole, index) => hole === holes[index - 1])).toEqual([]);
      }
      before = now;
    });
    expect(snapshotOf(world)).toMatchObject({ phase: 'finished', cheeseLeft: 0, level: 1, falling: null });
    expect(playReplay(readReplayLink(linkOf(replayOf(world))).replay).snapshot()).toEqual(snapshotOf(world));
  });

  test('in the finesse drill a piece that took needless presses comes again, until it is right', () => {
    const game = createGame({ rules, mode: 'finesse', queue: 'OT' });
    const fresh = game.snapshot();
    const toFloor = RULE_SETS[rules].actions.includes('hardDrop') ? 'hardDrop' : 'softDrop '.repeat(19);
    for (const _ of [1, 2]) {
      tap(tap(game, 'left right left'), toFloor);
      expect(game.snapshot()).toMatchObject({ pieces: 0, blocks: [], falling: fresh.falling, next: fresh.next });
    }
    expect(stackOf(drop(tap(game, 'hold'), 'left'))).toEqual(rows(2, '...OO.....'));
  });

  test('every shortest route leads to its place, and is no fault', () => {
    for (const { kind, turn, col } of seeds(7 * 4 * 12).map((n) => ({
      kind: n % 7,
      turn: n % 4,
      col: Math.floor(n / 28) - 2,
    }))) {
      const shapes = RULE_SETS[rules].shapes[kind];
      const cols = ({ turn, col }) => shapes[turn].map((cell) => cell.col + col).sort();
      const route =
        cols({ turn, col }).every((at) => at >= 0 && at < 10) &&
        shortestRoute(RULE_SETS[rules], { kind, turn, col }, true);
      if (!route) continue;
      const world = startWorld({ rules, mode: 'finesse', queue: 'IJLOSTZ'[kind], gravity: false });
      for (const { action, isHeld } of route) {
        press(world, action);
        advanceTo(world, world.state.timeMs + (isHeld ? 500 : 20));
        release(world, action);
      }
      expect(cols(pieceOf(world))).toEqual(cols({ turn, col }));
      expect(isFault(world.rules, world.Moves[world.players[0]], pieceOf(world), 'none')).toBe(false);
    }
  });
});

test('cheese has 18 rows by default, holes in every column, and the pieces of any other mode', () => {
  const games = seeds(20).map((seed) => createGame({ mode: 'cheese', seed }).snapshot());
  const holes = games.map((game) => greyRows(game).map(holeOf));
  expect(games[3]).toMatchObject({ cheeseLeft: 18, next: createGame({ seed: 3 }).snapshot().next });
  expect(new Set(holes.flat()).size).toBe(10);
  expect(holes.flatMap((list) => list.filter((hole, index) => hole === list[index - 1]))).toEqual([]);
  expect(holes[1].join('')).toBe('896250329');
  expect(createGame().snapshot()).not.toHaveProperty('cheeseLeft');
});

test('a set-up rests on the cheese, and its grey rows do not count', () => {
  const game = createGame({ mode: 'cheese', board: ['####..####', '####..####'], queue: 'O', cheeseRows: 12 });
  expect(stackOf(game)).toHaveLength(11);
  expect(drop(game).snapshot()).toMatchObject({ lines: 2, cheeseLeft: 12 });
});

test('a well that is full to the top has room for the cheese under it', () => {
  const game = createGame({ mode: 'cheese', board: rows(20, '.#########') });
  expect(game.snapshot().phase).toBe('over');
  expect(game.snapshot().blocks.filter(({ kind }) => kind === '#')).toHaveLength(29 * 9);
});

test('only a drill needs replay version 2, and a cheese replay must say what was left', () => {
  const games = [{ mode: 'sprint' }, { mode: 'sprint', sprintLines: 20 }, { mode: 'cheese' }, { mode: 'finesse' }];
  expect(games.map((options) => createGame(options).replay().version)).toEqual([1, 2, 2, 2]);
  const replay = at(createGame({ mode: 'cheese' }), 10).replay();
  expect(() => playReplay({ ...replay, result: { ...replay.result, cheeseLeft: undefined } })).toThrow('"cheeseLeft"');
});

test('a sprint of 1,000 lines takes under a tenth of the longest link', () => {
  const world = playedByBot({ rules: 'modern', mode: 'sprint', sprintLines: 1000 });
  const link = linkOf(replayOf(world));
  expect(link.length).toBeLessThan(MAX_LINK_CHARS / 10);
  expect(playReplay(readReplayLink(link).replay).snapshot()).toMatchObject({
    phase: 'finished',
    time: world.state.timeMs,
  });
});

test.each(['cheese', 'finesse'])('random %s games agree with their links, seeks and checkpoints', (mode) => {
  let faults = 0;
  for (const seed of seeds(24)) {
    const random = randomGame(seed);
    const options = {
      ...random.options,
      mode,
      rules: RULES_NAMES[seed % 4],
      board: random.options.board.slice(0, 4),
      cheeseRows: 1 + seed,
    };
    const world = startWorld(options);
    const stats = trackStats(world);
    for (const entry of random.entries.slice(0, 70)) applyEntry(world, entry);
    const copy = restoreCheckpoint(takeCheckpoint(world));
    for (const entry of random.entries.slice(70)) for (const one of [world, copy]) applyEntry(one, entry);
    const timeline = runAtOnce(buildTimeline(startWorld(options), world.log, world.state.timeMs));
    const cursor = seek(timeline, world.state.timeMs);
    const linked = playReplay(readReplayLink(linkOf(replayOf(world))).replay);
    expect([snapshotOf(copy), snapshotOf(cursor.world), linked.snapshot()]).toEqual(rows(3, snapshotOf(world)));
    expect(cursor.stats).toEqual(stats);
    faults += stats.faults;
  }
  expect(faults).toBeGreaterThan(24);
});

test('the finesse drill is finished at 40 lines, however many pieces came again', () => {
  const game = tap(
    createGame({ rules: 'modern', mode: 'finesse', queue: 'O'.repeat(100), handling: { arr: 0 } }),
    'rotateCw hardDrop',
  );
  for (let round = 0; round < 20; round++) {
    for (const side of ['left', 'right']) {
      game.press(side);
      at(game, game.snapshot().time + 200).release(side);
      drop(drop(game), `${side} ${side}`);
    }
    drop(game);
  }
  expect(game.snapshot()).toMatchObject({ phase: 'finished', lines: 40, pieces: 100, time: 8000 });
});
