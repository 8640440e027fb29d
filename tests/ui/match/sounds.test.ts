import { expect, test } from 'vitest';
import { attackCue, DANGER_CUE, GARBAGE_CUE, INCOMING_CUE } from '../../../src/audio/match-cues.ts';
import { press } from '../../../src/engine/clock.ts';
import { advanceRound, startRound } from '../../../src/engine/match/round.ts';
import { startMatchSounds } from '../../../src/ui/match/sounds.ts';

test('the sender hears the attack; its target hears it come, an alarm if it would fill the well, and its entry', () => {
  const sender = { board: ['#.........', '####..####', '####..####'], queue: 'O' };
  const round = startRound({ players: [sender, { board: Array(15).fill('#.........') }] });
  const heard = [[], []];
  const sounds = heard.map((cues, seat) =>
    startMatchSounds({ play: (cue) => cue.length > 0 && cues.push(cue) }, round, [seat]),
  );
  function playTo(timeMs) {
    advanceRound(round, timeMs);
    for (const one of sounds) one.update();
  }

  playTo(10);
  press(round.worlds[0], 'hardDrop');
  playTo(1000);
  playTo(1100);
  expect(heard[1]).toEqual([INCOMING_CUE, DANGER_CUE]);
  press(round.worlds[1], 'hardDrop');
  expect(heard[1]).toContain(GARBAGE_CUE);
  expect(heard[0]).toContainEqual(attackCue(1, false));
  expect(heard[0]).not.toContain(DANGER_CUE);
});
