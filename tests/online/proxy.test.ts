import { afterAll, describe, test } from 'vitest';
import { createOpponent } from '../../src/bot/opponent.ts';
import { BOT_HANDLING } from '../../src/bot/player.ts';
import { press, release } from '../../src/engine/clock.ts';
import { playMatch } from '../../src/engine/index.ts';
import { matchReplayOf } from '../../src/engine/match/replay.ts';
import { matchSnapshotOf } from '../../src/engine/match/snapshot.ts';
import { attackOf } from '../../src/engine/world.ts';
import { startHost } from '../../src/server/host.ts';
import { joinRoom, newToken } from '../../src/session/room-connection.ts';
import { dice } from '../engine/support/random-game.ts';
import { createBotClient, thinkAtOnce } from './support/bot-client.ts';
import { startProxy } from './support/proxy.ts';

const FRAME_MS = 20;
/** After this the players only drop, which ends the round. */
const PLAY_MS = 7000;
const READY = { type: 'ready', isReady: true, options: { handling: BOT_HANDLING } };

const host = await startHost({ folder: '.', port: 0 });
afterAll(host.close);

/** A headless client behind a proxy of its own. */
async function visit({ expect, onTestFinished }, code, delayMs, playerFor) {
  const proxy = await startProxy(host.url, delayMs);
  const token = newToken();
  const visitor = { proxy, heard: [], statuses: [] };
  const nowMs = () => performance.now() + visitor.connection.clockOffsetMs();
  const bot = createBotClient({ send: (report) => visitor.connection.sendRound(report), playerFor });
  const timer = setInterval(() => bot.update(nowMs()), FRAME_MS);
  visitor.connection = joinRoom({
    ...{ pageUrl: proxy.url, code, token },
    onStatus: (status) => visitor.statuses.push(status.reason ?? status.phase),
    onRoom: (room) => Object.assign(visitor, { room }),
    onRound(message) {
      visitor.heard.push(message);
      bot.receive(message, nowMs());
    },
  });
  onTestFinished(() => {
    clearInterval(timer);
    visitor.connection.leave();
    proxy.close();
  });
  const until = (read) => expect.poll(read, { interval: FRAME_MS, timeout: 60_000 });
  await until(() => visitor.room).toBeDefined();
  return Object.assign(visitor, {
    until,
    bot,
    round: () => bot.client?.round,
    timeMs: () => bot.client?.timeAt(nowMs()),
  });
}

function playThenDrop(world, seed) {
  const bot = createOpponent(world, { level: 'expert', piecesPerSecond: 3 + (seed % 3), seed }, thinkAtOnce);
  let dropAtMs = PLAY_MS;
  return {
    playTo(timeMs) {
      if (timeMs < PLAY_MS) return bot.playTo(timeMs);
      if (timeMs < dropAtMs) return;
      dropAtMs = timeMs + 80 + (seed % 40);
      press(world, 'hardDrop', timeMs);
      release(world, 'hardDrop', timeMs);
    },
  };
}

describe.concurrent('through a proxy', { timeout: 120_000 }, () => {
  test.for([1, 2, 3, 4])('with delay, jitter and cuts, all end with the same match: seed %i', async (seed, context) => {
    const { expect } = context;
    const { below, pick } = dice(seed);
    const code = `seed${seed}`;
    const enter = (mostMs, index) =>
      visit(
        context,
        code,
        () => mostMs - below(mostMs / 3),
        (world) => playThenDrop(world, below(1000) + index),
      );
    const delays = [300, ...Array.from({ length: seed === 4 ? 3 : 1 }, () => pick([30, 150, 300]))];
    const players = await Promise.all(delays.map(enter));
    const [{ until }] = players;
    const faults = [2000 + below(1000), 4500 + below(2000)].map((atMs) => ({ atMs, player: pick(players) }));
    for (const { connection } of players) connection.request(READY);

    await until(players[0].timeMs).toBeGreaterThan(faults[0].atMs);
    faults[0].player.proxy.cut();
    const spectator = await enter(30, 0);
    await until(players[0].timeMs).toBeGreaterThan(faults[1].atMs);
    faults[1].player.proxy.freeze(pick([400, 2000]));
    spectator.proxy.cut();

    const everyone = [...players, spectator];
    for (const one of everyone) await until(() => one.round()?.state.isFinal).toBe(true);
    const [snapshot, replay] = [matchSnapshotOf(spectator.round()), matchReplayOf(spectator.round())];
    for (const one of players) {
      expect(matchSnapshotOf(one.round())).toEqual(snapshot);
      expect(matchReplayOf(one.round())).toEqual(replay);
    }
    expect(playMatch(replay).snapshot()).toEqual(snapshot);
    // The server's own boards gave these.
    const { time, winner } = spectator.heard.at(-1);
    expect(snapshot).toMatchObject({ phase: 'over', time, winner });
    expect(faults[0].player.statuses.slice(0, 3)).toEqual(['open', 'rejoining', 'open']);
    expect(snapshot.players.reduce((sum, { pieces }) => sum + pieces, 0)).toBeGreaterThan(10);
  });

  test('attacks that cross cancel', async (context) => {
    const { expect } = context;
    const waits = () => ({ playTo() {} });
    // A machine that stalls for a second gets a client corrected, and then there was no crossing to look at.
    for (let tries = 0; ; tries++) {
      const players = await Promise.all([0, 1].map(() => visit(context, `cross${tries}`, () => 300, waits)));
      const [{ until }] = players;
      for (const { connection } of players) connection.request(READY);
      for (const { timeMs } of players) await until(timeMs).toBeGreaterThan(500);
      // Both play up to their first attack in one go, so neither can have heard of the other's.
      for (const { bot } of players) {
        const world = bot.client.round.worlds[bot.client.seat];
        const think = (question, answer) => attackOf(world).lines === 0 && thinkAtOnce(question, answer);
        createOpponent(world, { level: 'expert', piecesPerSecond: 500 }, think).playTo(world.state.timeMs + 100);
      }
      const wasCorrected = () => players.some(({ heard }) => heard.some(({ type }) => type === 'correction'));
      const seesBoth = ({ round }) => round().worlds.every((world) => attackOf(world).lines > 0);
      await until(() => wasCorrected() || players.every(seesBoth)).toBe(true);
      if (wasCorrected()) continue;

      expect(players.flatMap(({ heard }) => heard.filter(({ type }) => type === 'offer'))).not.toEqual([]);
      for (const { round } of players) {
        const [one, other] = matchSnapshotOf(round()).players;
        const waiting = [one, other].map(({ incoming }) => incoming.reduce((sum, lines) => sum + lines, 0));
        expect(waiting).toEqual([Math.max(other.attack - one.attack, 0), Math.max(one.attack - other.attack, 0)]);
      }
      return;
    }
  });
});
