import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/engine/actions.ts';
import { unpackLog } from '../../src/engine/replay/log-codec.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { garbageOf } from '../../src/engine/world.ts';
import { packEntry, unpackEntry } from '../../src/online/round-log.ts';
import { dice, seeds } from '../engine/support/random-game.ts';
import { randomMatch } from '../engine/support/random-match.ts';
import { simulate } from './support/simulation.ts';

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const GAP = '####..####';

/** Up to 300 ms each way, with jitter, and a clock that is off by up to 50 ms and drifts by up to 0.2%. */
function honestLink({ below, pick }) {
  const [offsetMs, drift] = [below(101) - 50, (below(41) - 20) / 10_000];
  const clock = (nowMs) => nowMs * (1 + drift) + offsetMs;
  return { delayMs: pick([0, 40, 300, below(300)]), jitterMs: below(100), frameMs: pick([10, 20, 100]), clock };
}

/** Drops into the gap, which attack, then random keys, then drops until they top out. */
function randomTaps({ below, pick }) {
  return [
    ...Array.from({ length: 8 }, () => [600 + below(3000), 'hardDrop']),
    ...Array.from({ length: 40 }, () => [2500 + below(5000), pick(ACTIONS), pick([0, 40, below(600)])]),
    ...Array.from({ length: 60 }, (_, index) => [7500 + 200 * index + below(50), 'hardDrop']),
  ];
}

test('an entry comes back from its number', () => {
  const entries = [
    ...['press', 'release', 'carry'].flatMap((type) => ACTIONS.map((action) => ({ type, time: 1_200_000, action }))),
    ...[0, 7].map((from) => ({ type: 'packet', time: 1_200_000, from, lines: from * 100_000 })),
    { type: 'forfeit', time: 0 },
  ];
  expect(entries.map(packEntry).map(unpackEntry)).toEqual(entries);
});

test('honest clients are never corrected, and all end with the same match', () => {
  const packets = seeds(12).map((seed) => {
    const random = dice(seed);
    const { players } = randomMatch(seed).options;
    const sim = simulate(players, seed);
    const peers = players.map((_, seat) => sim.join(seat, { ...honestLink(random), taps: randomTaps(random) }));
    sim.join(null, honestLink(random));
    sim.runTo(500);
    const live = peers.map((peer) => peer.round().worlds);
    const { replay, snapshot } = sim.finish();
    // What a player saw as they played is what the server has.
    snapshot.players.forEach(({ phase, blocks, score, time }, seat) => {
      if (phase === 'over') expect(snapshotOf(live[seat][seat])).toMatchObject({ phase, score, time });
      if (phase === 'over') expect(JSON.stringify(snapshotOf(live[seat][seat]).blocks)).toBe(JSON.stringify(blocks));
    });
    expect(peers.flatMap((peer) => peer.heardOf('correction'))).toEqual([]);
    return replay.players.flatMap(({ game }) => unpackLog(game.log)).filter(({ type }) => type === 'packet').length;
  });
  expect(sum(packets)).toBeGreaterThan(50);
});

test('every line that is sent is taken, or cancels one that crossed it', () => {
  const crossed = seeds(14).map((seed) => {
    const random = dice(seed);
    const seat = () => ({ board: new Array(17).fill(GAP), queue: 'O'.repeat(8), handicap: 100 + random.below(300) });
    const players = Array.from({ length: 2 + (seed % 7) }, seat);
    const sim = simulate(players, seed);
    const drops = () => Array.from({ length: 8 }, (_, index) => [600 + 300 * index + random.below(300), 'hardDrop']);
    const peers = players.map((_, index) => sim.join(index, { ...honestLink(random), taps: drops() }));
    sim.runTo(4200);
    for (let index = 1; index < players.length; index++) sim.referee.forfeit(index, 4200);
    const { replay } = sim.finish();
    const sent = sum(peers[0].round().worlds.map((world) => garbageOf(world).sent));
    const offered = sum(peers.flatMap((peer) => peer.heardOf('offer').map(({ lines }) => lines)));
    const taken = sum(replay.players.flatMap(({ game }) => unpackLog(game.log).map(({ lines = 0 }) => lines)));
    expect(sent - offered).toBe(offered - taken);
    return offered - taken;
  });
  expect(sum(crossed)).toBeGreaterThan(50);
});

test('through cuts, reloads, forfeits, late spectators, bots and false clocks, all end with the same match', () => {
  const corrections = seeds(18).map((seed) => {
    const random = dice(seed);
    const { below, pick } = random;
    const { players } = randomMatch(seed).options;
    if (seed % 3 === 0) players[players.length - 1].bot = { level: 'beginner', piecesPerSecond: 3 };
    const sim = simulate(players, seed);
    const join = (seat) => sim.join(seat, { ...honestLink(random), taps: randomTaps(random) });
    const peers = players.flatMap(({ bot }, seat) => (bot ? [] : join(seat)));
    const everyone = new Set(peers);
    for (let count = 0; count < 10; count++) {
      sim.runTo(sim.nowMs + below(1500));
      const seat = below(peers.length);
      const fault = pick(['cut', 'cut', 'cut', 'reload', 'reload', 'spectator', 'hide', 'clock', 'forfeit']);
      if (fault === 'cut') peers[seat].cutUntilMs = sim.nowMs + below(4000);
      else if (fault === 'spectator') sim.join(null, honestLink(random));
      else if (fault === 'hide') peers[seat].frameMs = 2000;
      else if (fault === 'clock') peers[seat].clock = pick([0.7, 1.2].map((speed) => (nowMs) => nowMs * speed));
      else if (fault === 'forfeit' && count > 5) sim.referee.forfeit(seat, sim.nowMs);
      else if (fault === 'reload') peers[seat] = join(seat);
      everyone.add(peers[seat]);
    }
    sim.finish();
    return [...everyone].flatMap((peer) => peer.heardOf('correction')).length;
  });
  expect(sum(corrections)).toBeGreaterThan(30);
});

test('whatever numbers a client reports, the round ends and its replay plays', () => {
  for (const seed of seeds(10)) {
    const { below, pick } = dice(seed);
    const sim = simulate(randomMatch(seed).options.players.slice(0, 2), seed);
    sim.join(null);
    for (let count = 0; count < 300; count++) {
      sim.runTo(sim.nowMs + below(60));
      const time = Math.max(sim.nowMs + below(400) - 100, 0);
      const entry = () => pick([64 * time + below(8), 64 * time + below(64), below(2 ** 30) * below(2 ** 20)]);
      const seat = below(2);
      const [{ epoch }] = sim.referee.catchUp(seat, sim.nowMs);
      const report = {
        round: 7,
        epoch,
        time: pick([time, 0, 2 ** 50]),
        entries: Array.from({ length: below(4) }, entry),
      };
      sim.referee.receive(seat, report, sim.nowMs);
    }
    sim.finish();
  }
});
