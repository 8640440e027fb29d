import * as v from 'valibot';
import { expect } from 'vitest';
import { advanceTo, press, release } from '../../../src/engine/clock.ts';
import { playMatch } from '../../../src/engine/index.ts';
import { matchReplayOf } from '../../../src/engine/match/replay.ts';
import { matchSnapshotOf } from '../../../src/engine/match/snapshot.ts';
import { createReferee, TICK_MS } from '../../../src/online/referee.ts';
import { REPORT_SCHEMA } from '../../../src/online/round-messages.ts';
import { dice } from '../../engine/support/random-game.ts';
import { createBotClient, thinkAtOnce } from './bot-client.ts';

export const STEP_MS = 10;
const COUNTDOWN_MS = 500;

/** A player of `[timeMs, action, heldMs]` taps. After a correction they go on with those still to come. */
export const tapping = (taps) => (world) => {
  const edges = taps
    .flatMap(([time, action, heldMs = 0]) => [
      { time, action, apply: press },
      { time: time + heldMs, action, apply: release },
    ])
    .filter(({ time }) => time >= world.state.timeMs)
    .sort((a, b) => a.time - b.time);
  return {
    playTo(timeMs) {
      while (edges[0]?.time <= timeMs) {
        const { apply, action, time } = edges.shift();
        apply(world, action, time);
      }
      advanceTo(world, timeMs);
    },
  };
};

/** A round on a stepped clock, on which the countdown ends at 0. Nobody is connected until `join`. */
export function simulate(seats, seed = 1) {
  const { below } = dice(seed);
  let peers = [];
  const tell = (peer, message) => post(peer, peer.down, message);
  const referee = createReferee({
    ...{ round: 7, seed, seats, startsAtMs: 0, think: thinkAtOnce },
    send: (seat, message) => peers.filter((peer) => peer.seat === seat).map((peer) => tell(peer, message)),
    broadcast: (message, except) => peers.filter(({ seat }) => seat !== except).map((peer) => tell(peer, message)),
  });

  function post({ delayMs, jitterMs }, queue, message) {
    queue.push({ atMs: sim.nowMs + delayMs + below(jitterMs + 1), text: JSON.stringify(message) });
  }

  /** In order, so a late message holds up those behind it. */
  function* arrivals(peer, queue) {
    while (queue[0]?.atMs <= sim.nowMs && sim.nowMs >= peer.cutUntilMs) yield JSON.parse(queue.shift().text);
  }

  function step() {
    sim.nowMs += STEP_MS;
    for (const peer of peers) {
      const ownMs = peer.clock(sim.nowMs);
      if (sim.nowMs % peer.frameMs === 0) peer.bot.update(ownMs);
      for (const message of arrivals(peer, peer.down)) {
        peer.heard.push({ ...message, atMs: sim.nowMs });
        if (!peer.ignores?.(message)) peer.bot.receive(message, ownMs);
      }
      for (const report of arrivals(peer, peer.up))
        referee.receive(peer.seat, v.parse(REPORT_SCHEMA, report), sim.nowMs);
    }
    if (sim.nowMs % TICK_MS === 0) referee.tick(sim.nowMs);
  }

  const sim = {
    referee,
    nowMs: -COUNTDOWN_MS,
    /** A second client in a seat is a reload. `alters` changes its reports, and `ignores` drops what it is sent. */
    join(seat, { taps = [], playerFor = tapping(taps), ...link } = {}) {
      const peer = {
        ...{ seat, delayMs: 0, jitterMs: 0, frameMs: STEP_MS, cutUntilMs: -Infinity, clock: (nowMs) => nowMs },
        ...{ up: [], down: [], heard: [], alters: (report) => report, ...link },
        bot: createBotClient({ send: (report) => post(peer, peer.up, peer.alters(report)), playerFor, seed }),
        heardOf: (wanted) => peer.heard.filter(({ type }) => type === wanted),
        round: () => peer.bot.client.round,
        snapshot: () => matchSnapshotOf(peer.round()),
      };
      peers = peers.filter((other) => seat === null || other.seat !== seat);
      for (const message of referee.catchUp(seat, sim.nowMs)) tell(peer, message);
      peers.push(peer);
      return peer;
    },
    runTo(timeMs) {
      while (sim.nowMs < timeMs) step();
    },
    /** Runs until all have heard of the end, and checks that they and the replay agree with the server. */
    finish(withinMs = 300_000) {
      while (sim.nowMs < withinMs && !peers.every(({ bot }) => bot.client?.round.state.isFinal)) step();
      expect(referee.result).not.toBeNull();
      const round = referee.finalRound();
      const [snapshot, replay] = [matchSnapshotOf(round), matchReplayOf(round)];
      expect(snapshot).toMatchObject({ phase: 'over', ...referee.result });
      for (const peer of peers) {
        expect(JSON.stringify(peer.snapshot())).toBe(JSON.stringify(snapshot));
        expect(JSON.stringify(matchReplayOf(peer.round()))).toBe(JSON.stringify(replay));
      }
      expect(JSON.stringify(playMatch(JSON.parse(JSON.stringify(replay))).snapshot())).toBe(JSON.stringify(snapshot));
      return { snapshot, replay };
    },
  };
  return sim;
}
