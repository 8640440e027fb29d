import { expect, test } from 'vitest';
import { decide } from '../../src/bot/decide.ts';
import { frameOf } from '../../src/bot/lookahead/geometry.ts';
import { placeOfMove, SPIN_NAMES, spinOfMove } from '../../src/bot/lookahead/moves.ts';
import { positionOf } from '../../src/bot/lookahead/position.ts';
import { BOT_HANDLING, createPlayer } from '../../src/bot/player.ts';
import { playReplay } from '../../src/engine/game.ts';
import { startRound } from '../../src/engine/match/round.ts';
import { packLog } from '../../src/engine/replay/log-codec.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { RULES_NAMES } from '../../src/engine/rules/rule-sets.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { receivePacket } from '../../src/engine/systems/garbage.ts';
import { listen, tallyOf } from '../../src/engine/world.ts';

const choose = (world) => decide({ position: positionOf(world), level: 'unbeatable', nodes: 1000 });
const playerOf = (world, piecesPerSecond) =>
  createPlayer(world, { piecesPerSecond, think: (answer) => answer(choose(world)) });

/** Answers come 80 ms late, as a worker's do. Returns how many pieces locked off their target. */
function playWithDelay(world, piecesPerSecond, pieces) {
  const cellsOf = (kind, { turn, row, col }) =>
    `${world.rules.shapes[kind][turn].map((it) => [row + it.row, col + it.col]).sort()}`;
  let [target, pending, missed] = [null, null, 0];
  listen(world, ({ type, piece, spin }) => {
    if (type !== 'locked') return;
    const isThere = cellsOf(piece.kind, piece) === cellsOf(target.kind, frameOf(placeOfMove(target.move)));
    if (!isThere || SPIN_NAMES.indexOf(spin) < spinOfMove(target.move)) missed++;
  });
  const player = createPlayer(world, {
    piecesPerSecond,
    think(answer) {
      target = choose(world);
      pending = { answer, atMs: world.state.timeMs + 80 };
    },
  });
  while (world.state.phase === 'playing' && tallyOf(world).pieces < pieces) {
    player.playTo(world.state.timeMs + 16);
    if (!pending || pending.atMs > world.state.timeMs) continue;
    pending.answer(target);
    pending = null;
  }
  return missed;
}

test.each(
  RULES_NAMES.flatMap((rules) => [
    [rules, 1, 4],
    [rules, 12, 1],
    [rules, 20, 0.5],
  ]),
)(
  'in %s from level %i at %f pieces a second, every piece locks where it was meant to',
  (rules, level, piecesPerSecond) => {
    const world = startWorld({ rules, level, handling: { das: 0, arr: 0 } });
    expect(playWithDelay(world, piecesPerSecond, 60)).toBe(0);
    expect([world.state.phase, world.state.tuning.handling]).toEqual(['playing', BOT_HANDLING]);
    expect(tallyOf(world).lines).toBeGreaterThan(12);
    expect(playReplay(replayOf(world, packLog(world.log))).snapshot()).toEqual(snapshotOf(world));
  },
);

test.each([0.5, 3, 7])('it places %f pieces a second, however the calls are spaced', (piecesPerSecond) => {
  const logs = [7, 10_010].map((stepMs) => {
    const world = startWorld({ rules: 'versus' });
    const player = playerOf(world, piecesPerSecond);
    for (let timeMs = 0; timeMs <= 10_010; timeMs += stepMs) player.playTo(timeMs);
    expect(tallyOf(world).pieces).toBe(10 * piecesPerSecond);
    return world.log;
  });
  expect(logs[0]).toEqual(logs[1]);
});

test('it thinks again when garbage is sent early in a piece, and when that has entered', () => {
  const [world] = startRound({ players: [{}, {}] }).worlds;
  const seen = [];
  const player = createPlayer(world, {
    piecesPerSecond: 1,
    think(answer) {
      const { incoming, greyRows } = positionOf(world);
      seen.push({ incoming, greyRows });
      answer(choose(world));
    },
  });
  player.playTo(10);
  receivePacket(world, 4);
  player.playTo(1400);
  expect(seen).toEqual([
    { incoming: 0, greyRows: 0 },
    { incoming: 4, greyRows: 0 },
    { incoming: 0, greyRows: 4 },
  ]);
});

test('an answer for a piece that has locked is dropped', () => {
  const world = startWorld({ rules: 'modern', level: 20 });
  const answers = [];
  const player = createPlayer(world, {
    piecesPerSecond: 10,
    think: (answer) => answers.push(answer.bind(null, choose(world))),
  });
  player.playTo(600);
  expect(answers).toHaveLength(2);
  answers[0]();
  player.playTo(900);
  expect(world.log.filter(({ type }) => type === 'press')).toEqual([]);
  answers[1]();
  player.playTo(901);
  expect(tallyOf(world).pieces).toBe(2);
});
