import { expect, test } from 'vitest';
import { advanceTo, applyEntry } from '../../src/engine/clock.ts';
import { matchReplayOf } from '../../src/engine/match/replay.ts';
import { startRound } from '../../src/engine/match/round.ts';
import { createMatchSession } from '../../src/session/match-session.ts';
import { botSeat } from '../../src/session/seat.ts';
import { createPerson } from '../../src/session/seat-person.ts';

function playBots(frameMs) {
  const round = startRound({ seed: 3, players: [{ handicap: 1000 }, { handicap: 1000 }] });
  const session = createMatchSession(round, [botSeat(round.worlds[0], { keyMs: 20 }), botSeat(round.worlds[1])]);
  for (let timeMs = 0; timeMs < 120_000; timeMs += frameMs) session.playTo(timeMs);
  return round;
}

/** Presses recorded keys, whatever has become of the board. Entries from before the world's time are left out. */
function logSeat(world, log) {
  const entries = log.filter(({ time }) => time >= world.state.timeMs);
  let next = 0;
  return {
    world,
    playTo(timeMs) {
      while (next < entries.length && entries[next].time <= timeMs) applyEntry(world, entries[next++]);
      advanceTo(world, timeMs);
    },
  };
}

test('bots play the same match at any frame rate, and their recorded keys play it again', () => {
  const round = playBots(1000 / 60);
  const replay = matchReplayOf(round);
  expect(replay.result.phase).toBe('over');
  expect(matchReplayOf(playBots(5000))).toEqual(replay);

  const again = startRound({ seed: 3, players: [{ handicap: 1000 }, { handicap: 1000 }] });
  const logOf = (seat) => round.log.flatMap(({ player, entry }) => (player === seat ? entry : []));
  createMatchSession(
    again,
    again.worlds.map((world, seat) => logSeat(world, logOf(seat))),
  ).playTo(120_000);
  expect(matchReplayOf(again)).toEqual(replay);
});

test('a person’s key between two frames comes after the earlier keys of other seats, and before the later', () => {
  const round = startRound({ players: [{}, {}] });
  const person = createPerson(() => {});
  const recorded = [5, 12].map((time, index) => ({ type: index ? 'release' : 'press', time, action: 'right' }));
  const session = createMatchSession(round, [person.seatAt(round.worlds[0]), logSeat(round.worlds[1], recorded)]);
  session.run(1000);
  person.controls.down('key', 'left', 1008);
  session.frame(1016);
  expect(round.log.map(({ player, entry }) => [player, entry.time])).toEqual([
    [1, 5],
    [0, 8],
    [1, 12],
  ]);
});
