import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BOT_HANDLING } from '../../src/bot/player.ts';
import { playMatch } from '../../src/engine/index.ts';
import { matchReplayOf } from '../../src/engine/match/replay.ts';
import { listenToRound } from '../../src/engine/match/round.ts';
import { unpackLog } from '../../src/engine/replay/log-codec.ts';
import { keysOf } from '../../src/engine/world.ts';
import { EDGE_LIMIT, MAX_LAG_MS, MAX_LEAD_MS, MAX_ROUND_MS, TICK_MS } from '../../src/online/referee.ts';
import { packEntry } from '../../src/online/round-log.ts';
import { MAX_REPORT_ENTRIES, REPORT_SCHEMA } from '../../src/online/round-messages.ts';
import { simulate } from './support/simulation.ts';

/** A hard drop of the first piece sends 4 lines, or 1. */
const QUAD = { board: ['#.........', ...new Array(4).fill('IIIII.IIII')], queue: 'I' };
const DOUBLE = { board: ['#.........', ...new Array(2).fill('IIII..IIII')], queue: 'O' };
const quadAt = (time) => [
  [time - 1, 'rotateCw'],
  [time, 'hardDrop'],
];
/** Its first hard drop tops it out. */
const FULL = { board: new Array(20).fill('.########.'), gravity: false };

const logOf = (replay, seat) => unpackLog(replay.players[seat].game.log);
const packetsOf = (replay, seat) => logOf(replay, seat).filter(({ type }) => type === 'packet');
const incomingOf = ({ players }) => players.map(({ incoming }) => incoming);

function forfeitAt(sim, timeMs, ...seats) {
  sim.runTo(timeMs);
  for (const seat of seats) sim.referee.forfeit(seat, timeMs);
  return sim.finish();
}

describe('attacks', () => {
  test('a packet is logged when its receiver takes it, and shows on every client', () => {
    const sim = simulate([QUAD, {}]);
    const peers = [sim.join(0, { taps: quadAt(1000), delayMs: 300 }), sim.join(1, { delayMs: 200 }), sim.join(null)];
    sim.runTo(0);
    const events = peers.map(() => []);
    peers.forEach((peer, index) => {
      listenToRound(peer.round(), (event) => events[index].push(event));
    });
    sim.runTo(1000);
    expect(peers[0].snapshot().players[0]).toMatchObject({ lines: 4, attack: 4 });
    sim.runTo(3000);
    for (const peer of peers) expect(incomingOf(peer.snapshot())).toEqual([[], [4]]);
    expect(events).toEqual(peers.map(() => [{ type: 'sent', from: 0, to: 1, lines: 4 }]));
    expect(packetsOf(forfeitAt(sim, 3000, 1).replay, 1)).toEqual([{ type: 'packet', time: 1500, from: 0, lines: 4 }]);
  });

  test.each([
    ['equal ones', QUAD, 1000, [[], []]],
    ['a larger one, sent first', DOUBLE, 1400, [[], [3]]],
    ['a larger one, sent last', DOUBLE, 600, [[], [3]]],
  ])('attacks that cross on the wire cancel: %s', (_, other, otherMs, incoming) => {
    const sim = simulate([QUAD, other]);
    sim.join(0, { taps: quadAt(1000), delayMs: 300 });
    const peer = sim.join(1, { taps: quadAt(otherMs), delayMs: 300 });
    expect(incomingOf(forfeitAt(sim, 3000, 1).snapshot)).toEqual(incoming);
    expect(peer.heardOf('correction')).toHaveLength(1);
  });

  test('a handicap applies, and a knocked-out player is no target', () => {
    const sim = simulate([{ ...QUAD, handicap: 50 }, {}, {}, {}]);
    const peer = sim.join(0, { taps: quadAt(1000) });
    sim.join(2);
    sim.runTo(500);
    for (const seat of [1, 3]) sim.referee.forfeit(seat, 500);
    sim.runTo(2000);
    expect(peer.round().state.living).toEqual([0, 2]);
    expect(incomingOf(forfeitAt(sim, 2000, 2).snapshot)).toEqual([[], [], [2], []]);
  });

  test('a player who has forfeited sends nothing, even what they had already played', () => {
    const sim = simulate([QUAD, {}, {}]);
    sim.join(0, { taps: quadAt(1000), delayMs: 300 });
    const others = [sim.join(1), sim.join(2)];
    sim.runTo(1100);
    sim.referee.forfeit(0, 1100);
    const { snapshot } = forfeitAt(sim, 3000, 1);
    expect(snapshot).toMatchObject({ winner: 2, players: [{ time: 1100, attack: 0, phase: 'over' }, {}, {}] });
    expect(others.flatMap((peer) => peer.heardOf('offer'))).toEqual([]);
  });
});

describe('a client that cheats', () => {
  test('has a packet that it ignores entered after 1,000 ms', () => {
    const sim = simulate([QUAD, {}]);
    sim.join(0, { taps: quadAt(1000) });
    const cheat = sim.join(1, { ignores: ({ type }) => type === 'offer', taps: [[2500, 'hardDrop']] });
    const { snapshot } = forfeitAt(sim, 3000, 0);
    expect(cheat.heardOf('correction').map(({ atMs }) => atMs)).toEqual([2010]);
    expect(snapshot.players[1].board.filter((row) => row.includes('#'))).toHaveLength(4);
  });

  test('cannot make a packet smaller', () => {
    const sim = simulate([QUAD, {}]);
    sim.join(0, { taps: quadAt(1000) });
    const smaller = packEntry({ type: 'packet', time: 1000, from: 0, lines: 1 });
    sim.join(1, { alters: (report) => ({ ...report, entries: report.entries.map(() => smaller) }) });
    expect(incomingOf(forfeitAt(sim, 2000, 0).snapshot)).toEqual([[], [4]]);
  });

  test.each([
    ['a packet that nobody sent', packEntry({ type: 'packet', time: 1000, from: 1, lines: 9 })],
    ['a forfeit', packEntry({ type: 'forfeit', time: 1000 })],
    ['the release of a key that is up', packEntry({ type: 'release', time: 1000, action: 'left' })],
    ['a key in its past', packEntry({ type: 'press', time: 10, action: 'hardDrop' })],
    ['a key in the future', packEntry({ type: 'press', time: 1001 + MAX_LEAD_MS, action: 'hardDrop' })],
    ['the largest number', Number.MAX_SAFE_INTEGER],
  ])('is corrected for %s, which changes nothing', (_, entry) => {
    const sim = simulate([{}, {}]);
    const cheat = sim.join(0, {
      alters: (report) => (report.time === 1000 ? { ...report, entries: [entry] } : report),
    });
    const { snapshot, replay } = forfeitAt(sim, 2000, 1);
    expect(cheat.heardOf('correction')).toHaveLength(1);
    expect(logOf(replay, 0)).toEqual([]);
    expect(snapshot).toMatchObject({ winner: 0, time: 2000 });
  });

  test.each([
    ['slow', 0.5, 20_000 - MAX_LAG_MS],
    ['fast', 2, 20_000 + MAX_LEAD_MS],
  ])('cannot run its clock %s', (_, speed, timeMs) => {
    const sim = simulate([{}, {}]);
    sim.join(0, { clock: (nowMs) => nowMs * speed, taps: [[9000, 'hardDrop']] });
    const other = sim.join(1);
    sim.runTo(20_010);
    expect(other.heardOf('relay').at(-1).time).toBeCloseTo(timeMs, -2.5);
    expect(logOf(forfeitAt(sim, 20_010, 1).replay, 0)).toEqual([]);
  });

  test('has a flood of edges cut short, in reports that fit a frame', () => {
    const sim = simulate([{}, {}]);
    const sizes = [];
    const alters = (report) => sizes.push(JSON.stringify(report).length) && report;
    sim.join(0, { taps: new Array(2000).fill([500, 'left']), alters });
    expect(logOf(forfeitAt(sim, 1000, 1).replay, 0).length).toBeCloseTo(EDGE_LIMIT.atOnce, -1);
    expect(Math.max(...sizes)).toBeLessThan(2048);
  });

  test('cannot send a change of handling, a report of the wrong shape, or one for another round', () => {
    expect(() => packEntry({ type: 'tune', time: 0, tuning: {} })).toThrow('cannot change');
    const report = { type: 'report', round: 7, epoch: 1, time: 5, entries: [] };
    const wrong = [
      { time: -1 },
      { time: 0.5 },
      { entries: [{}] },
      { entries: new Array(MAX_REPORT_ENTRIES + 1).fill(0) },
    ];
    expect([{}, ...wrong].map((part) => v.is(REPORT_SCHEMA, { ...report, ...part }))).toEqual([
      true,
      ...wrong.map(() => false),
    ]);
    expect(() => simulate([{ handling: { arr: -1 } }, {}])).toThrow('players[0].handling.arr');
    const sim = simulate([{}, {}]);
    sim.join(0, { taps: [[500, 'hardDrop']], alters: (own) => ({ ...own, round: 6 }) });
    expect(logOf(forfeitAt(sim, 1000, 1).replay, 0)).toEqual([]);
  });
});

describe('a silent seat', () => {
  test('loses nothing to a short cut', () => {
    const sim = simulate([{}, {}]);
    const peer = sim.join(0, {
      taps: [
        [900, 'left', 600],
        [1600, 'hardDrop'],
      ],
      delayMs: 100,
    });
    sim.runTo(1000);
    peer.cutUntilMs = 2200;
    expect(forfeitAt(sim, 3000, 1).snapshot.players[0].pieces).toBe(1);
    expect(peer.heardOf('correction')).toEqual([]);
  });

  test('is played on with its keys up, and its client then catches up and plays', () => {
    const sim = simulate([{}, {}]);
    const peer = sim.join(0, {
      taps: [
        [900, 'softDrop', 9000],
        [3000, 'left', 1400],
        [4500, 'hardDrop'],
        [6500, 'hold'],
      ],
    });
    const other = sim.join(1);
    sim.runTo(1000);
    peer.cutUntilMs = 6000;
    sim.runTo(5900);
    expect(peer.snapshot().players[0].pieces).toBeGreaterThan(0);
    expect(other.snapshot().players[0].time).toBeGreaterThan(2500);
    sim.runTo(6100);
    expect(peer.snapshot().players[0]).toMatchObject({ pieces: 0, time: 6100 });
    expect(keysOf(peer.round().worlds[0]).down.softDrop).toBe(false);
    expect(
      logOf(forfeitAt(sim, 7000, 1).replay, 0).map(({ type, action, time }) => `${type} ${action} ${time}`),
    ).toEqual(['press softDrop 900', 'release softDrop 1000', 'press hold 6500', 'release hold 6500']);
  });

  test('plays again, as they were spaced, the few keys that a correction drops', () => {
    const sim = simulate([{}, {}]);
    const taps = [
      [900, 'softDrop', 200],
      [2600, 'left', 400],
      [3100, 'hardDrop'],
    ];
    const peer = sim.join(0, { taps });
    sim.runTo(1000);
    peer.cutUntilMs = 4000;
    const { replay } = forfeitAt(sim, 5000, 1);
    expect(peer.heardOf('correction')).toHaveLength(1);
    expect(
      logOf(replay, 0)
        .slice(2)
        .map(({ action, time }) => `${action} ${time}`),
    ).toEqual(['left 3000', 'left 3400', 'hardDrop 3500', 'hardDrop 3500']);
  });

  test.each([
    ['every piece that it placed in a long cut', 9000, 3],
    ['no key that was meant for a piece which has since locked', 21_000, 1],
  ])('plays again %s', (_, cutUntilMs, pieces) => {
    const sim = simulate([{}, {}]);
    const peer = sim.join(0, {
      taps: [[900, 'hold', 200], ...[2000, 5000, 8000].map((time) => [time, 'hardDrop', 600])],
    });
    sim.runTo(1000);
    peer.cutUntilMs = cutUntilMs;
    expect(forfeitAt(sim, cutUntilMs + 500, 1).snapshot.players[0].pieces).toBe(pieces);
  });

  test('in a hidden tab, with one timer a second, takes its packets and is never corrected', () => {
    const sim = simulate([QUAD, {}]);
    sim.join(0, { taps: quadAt(1100) });
    const hidden = sim.join(1, { frameMs: 1000, delayMs: 200 });
    expect(packetsOf(forfeitAt(sim, 9000, 0).replay, 1)).toMatchObject([{ time: 1300, lines: 4 }]);
    expect(hidden.heardOf('correction')).toEqual([]);
  });

  test('is not blamed for a stall of the server', () => {
    const sim = simulate([{}, {}]);
    const peer = sim.join(0, {
      taps: [
        [900, 'left', 1000],
        [2000, 'hardDrop'],
      ],
    });
    sim.runTo(1000);
    sim.nowMs = 4000;
    sim.referee.tick(4000);
    expect(forfeitAt(sim, 5000, 1).snapshot.players[0].pieces).toBe(1);
    expect(peer.heardOf('correction')).toEqual([]);
  });
});

describe('the end', () => {
  test.each([
    [1001, 0],
    [1000, null],
    [999, 1],
  ])(
    'goes by the boards’ clocks and not by who is heard first: at %i against 1000, the winner is %s',
    (time, winner) => {
      for (const slow of [0, 1]) {
        const sim = simulate([FULL, FULL]);
        for (const seat of [0, 1])
          sim.join(seat, { taps: [[seat ? 1000 : time, 'hardDrop']], delayMs: seat === slow ? 300 : 0 });
        const { snapshot } = sim.finish();
        expect(snapshot).toMatchObject({ winner, time: Math.min(time, 1000) });
        expect(snapshot.players.map(({ phase }) => phase)).toEqual(
          [0, 1].map((seat) => (seat === winner ? 'playing' : 'over')),
        );
      }
    },
  );

  test('is not shown by a client before the server has decided', () => {
    const sim = simulate([FULL, {}]);
    const peer = sim.join(0, { taps: [[1000, 'hardDrop']], delayMs: 300 });
    sim.runTo(-100);
    expect(peer.snapshot()).toMatchObject({ time: 0, phase: 'playing', players: [{ time: 0 }, { time: 0 }] });
    sim.runTo(1200);
    expect(peer.snapshot()).toMatchObject({ phase: 'playing', winner: null, players: [{ phase: 'over' }, {}] });
    expect(sim.finish().snapshot).toMatchObject({ winner: 1, time: 1000 });
  });

  test('can come in the countdown', () => {
    const sim = simulate([{}, {}]);
    sim.join(1);
    expect(forfeitAt(sim, -200, 0).snapshot).toMatchObject({ winner: 1, time: 0 });
  });

  test('is a draw at the time limit', () => {
    const { referee } = simulate([{ gravity: false }, { gravity: false }]);
    for (let nowMs = 0; nowMs <= MAX_ROUND_MS; nowMs += 4 * TICK_MS) referee.tick(nowMs);
    expect(referee.result).toEqual({ time: MAX_ROUND_MS, winner: null });
  });

  test('is shown to a spectator who comes after it', () => {
    const sim = simulate([FULL, {}]);
    sim.join(0, { taps: [[1000, 'hardDrop']] });
    const { snapshot } = sim.finish();
    const late = sim.join(null);
    sim.finish();
    expect(late.snapshot()).toEqual(snapshot);
  });
});

test('a round is skipped only once every person is out, and even one whose clock ran ahead does not win it', () => {
  const bot = { level: 'casual', piecesPerSecond: 1 };
  const sim = simulate([FULL, { bot }, { bot }]);
  sim.join(0, { taps: [[1200, 'hardDrop']], clock: (nowMs) => nowMs + 200 });
  sim.referee.skip();
  sim.runTo(1000);
  expect(sim.referee.result).toBeNull();
  sim.referee.skip();
  expect(sim.finish(2000).snapshot).toMatchObject({ winner: null, time: 1250 });
});

test('someone who leaves has a replay of the round so far, attacks included', () => {
  const sim = simulate([QUAD, FULL, {}]);
  const [, leaver] = [sim.join(0, { taps: quadAt(1100) }), sim.join(1, { taps: [[500, 'hardDrop']] }), sim.join(2)];
  sim.runTo(3000);
  const replay = JSON.parse(JSON.stringify(matchReplayOf(leaver.bot.client.playSoFar())));
  const snapshot = playMatch(replay).snapshot();
  expect(snapshot).toMatchObject({ ...replay.result, phase: 'playing', players: [{}, { phase: 'over' }, {}] });
  expect(snapshot.time).toBeGreaterThan(2500);
  expect(incomingOf(snapshot)).toEqual([[], [], [4]]);
});

test('a bot on the server presses keys at its pace, attacks, and takes its packets', () => {
  const sim = simulate([{ handling: BOT_HANDLING, ...QUAD }, { bot: { level: 'skilled', piecesPerSecond: 4 } }]);
  sim.join(0, { taps: quadAt(500) });
  const { snapshot, replay } = sim.finish();
  expect(snapshot.winner).toBe(1);
  expect(snapshot.players[1].pieces).toBeCloseTo(snapshot.time / 250, -1);
  expect(packetsOf(replay, 0).length).toBeGreaterThan(0);
  expect(packetsOf(replay, 1)).toMatchObject([{ from: 0, lines: 4 }]);
  expect(playMatch(replay).replay()).toEqual(replay);
});

test.each([0, 300])('an opponent %i ms away moves in every frame, a little late, and never in a jump', (delayMs) => {
  const sim = simulate([{ gravity: false }, { gravity: false }]);
  const peer = sim.join(0, { delayMs, jitterMs: delayMs / 5 });
  const other = sim.join(1, { delayMs, jitterMs: delayMs / 5 });
  function stepsUntil(endMs) {
    const steps = [];
    while (sim.nowMs < endMs) {
      const before = peer.bot.client.timesMs[1];
      sim.runTo(sim.nowMs + 10);
      steps.push(peer.bot.client.timesMs[1] - before);
    }
    return steps;
  }
  const expectClose = () => expect(sim.nowMs - peer.bot.client.timesMs[1]).toBeLessThan(2.4 * delayMs + 180);
  sim.runTo(2000);
  const steps = stepsUntil(12_000);
  expect(steps.filter((step) => step < 7 || step > 13).length).toBeLessThan(steps.length / 200);
  expectClose();
  other.cutUntilMs = 13_000;
  expect(Math.max(...stepsUntil(15_500))).toBeCloseTo(20);
  expect(sim.nowMs - peer.bot.client.timesMs[1]).toBeLessThan(2.4 * delayMs + 350);
  sim.runTo(25_000);
  expectClose();
});
