import { expect, test } from 'vitest';
import { press } from '../../src/engine/clock.ts';
import { matchReplayOf } from '../../src/engine/match/replay.ts';
import { advanceRound, startRound } from '../../src/engine/match/round.ts';
import { buildMatchTimeline } from '../../src/engine/match/timeline.ts';
import { runAtOnce } from '../../src/engine/replay/job.ts';
import { createMatchPlayer } from '../../src/session/match-player.ts';

/** Player 2 drops a piece at 50 ms, player 0 is out at 100, and player 1 at 200. */
function playerOfThree() {
  const doomed = { board: new Array(20).fill('.#########') };
  const round = startRound({ players: [doomed, doomed, {}] });
  press(round.worlds[2], 'hardDrop', 50);
  press(round.worlds[0], 'hardDrop', 100);
  press(round.worlds[1], 'hardDrop', 200);
  advanceRound(round, 1000);
  return createMatchPlayer(runAtOnce(buildMatchTimeline(matchReplayOf(round))));
}

test('a step goes to the next or the previous piece of any player', () => {
  const player = playerOfThree();
  const stepped = (direction) => {
    player.step(direction);
    return player.timeMs();
  };
  expect([1, 1, 1, 1, -1, -1].map(stepped)).toEqual([50, 100, 200, 200, 100, 50]);
});

test('a seat is taken over from the moment shown, or from the last piece before its player was out', () => {
  const player = playerOfThree();
  const timeFor = (seat) => player.playable(({ round }) => round.state.living.includes(seat)).branch().state.timeMs;
  player.seekTo(150);
  expect([0, 1, 2].map(timeFor)).toEqual([50, 150, 150]);
  player.seekTo(Infinity);
  expect([0, 1, 2].map(timeFor)).toEqual([50, 100, 100]);
});
