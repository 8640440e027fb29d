import { createBot } from '../../src/bot/bot.ts';
import { tallyOf } from '../../src/engine/world.ts';
import { createReferee } from '../../src/online/referee.ts';
import { createRoundClient } from '../../src/online/round-client.ts';
import type { Report, RoundMessage, RoundStart } from '../../src/online/round-messages.ts';

/** Paces either side of 3 pieces a second. They differ, or the two would attack together and always cancel. */
const KEY_MS = [74, 82];
const FRAME_MS = 1000 / 60;
/** Offers take this long, so that a script played with any shorter delay still takes a packet after it was offered. */
const TRIP_MS = 200;

export interface DuelScript {
  /** Each seat's, in order. A report is sent at its `time`. */
  reports: Report[][];
  piecesPerSecond: number;
}

/** What two real clients send in a duel between bots, attacks and all, so that sending it again costs no engine. */
export function recordDuel(seed: number, lengthMs: number): DuelScript {
  const reports: Report[][] = [[], []];
  const inFlight: { seat: number; atMs: number; message: RoundMessage }[] = [];
  let nowMs = 0;
  const referee = createReferee({
    round: 1,
    seed,
    seats: [{}, {}],
    startsAtMs: 0,
    think() {},
    send: (seat, message) => inFlight.push({ seat, atMs: nowMs + TRIP_MS, message }),
    broadcast() {},
  });
  const clients = reports.map((sent, seat) =>
    createRoundClient(referee.catchUp(seat, nowMs)[0] as RoundStart, (report) => {
      sent.push(report);
      referee.receive(seat, report, nowMs);
    }),
  );
  const worlds = clients.map(({ round }, seat) => round.worlds[seat]);
  const bots = worlds.map((world, seat) => createBot(world, { keyMs: KEY_MS[seat] }));
  for (; nowMs < lengthMs && !referee.result; nowMs += FRAME_MS) {
    for (const bot of bots) bot.playTo(Math.floor(nowMs));
    while (inFlight[0]?.atMs <= nowMs) {
      const [{ seat, message }] = inFlight.splice(0, 1);
      if (message.type !== 'start') clients[seat].receive(message, nowMs);
    }
    for (const client of clients) client.update(nowMs);
  }
  if (referee.result) throw new Error(`The duel on seed ${seed} ended after ${Math.round(nowMs)} ms.`);
  const pieces = worlds.reduce((sum, world) => sum + tallyOf(world).pieces, 0);
  return { reports, piecesPerSecond: pieces / worlds.length / (lengthMs / 1000) };
}
