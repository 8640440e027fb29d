import { decide } from '../../../src/bot/decide.ts';
import { createOpponent } from '../../../src/bot/opponent.ts';
import { createRoundClient } from '../../../src/online/round-client.ts';

export const thinkAtOnce = (question, answer) => answer(decide(question));

/**
 * A client with no page, which plays each round by bot or spectates it. Its seat must have BOT_HANDLING. Give it every
 * round message, and call `update` as often as frames would come. Each `nowMs` is on the server's clock.
 * `playerFor(world)`, which gives a `playTo(timeMs)`, takes the bot's place.
 */
export function createBotClient({ send, level = 'casual', piecesPerSecond = 3, seed = 1, playerFor = undefined }) {
  const botFor = (world) => createOpponent(world, { level, piecesPerSecond, seed }, thinkAtOnce);
  let client = null;
  let seated = null;

  function update(nowMs) {
    if (!client) return;
    const { round, seat } = client;
    const timeMs = client.timeAt(nowMs);
    const world = seat === null || timeMs < 0 || round.state.isFinal ? null : round.worlds[seat];
    if (world && world === seated?.world) seated.player.playTo(Math.floor(timeMs));
    client.update(nowMs);
    // A new board is first brought up to date, as keys in its past would be refused.
    if (world && world !== seated?.world) seated = { world, player: (playerFor ?? botFor)(world) };
  }

  return {
    update,
    /** Null before the first round. */
    get client() {
      return client;
    },
    receive(message, nowMs) {
      update(nowMs);
      if (message.type === 'start') client = createRoundClient(message, send);
      else client?.receive(message, nowMs);
      update(nowMs);
    },
  };
}
