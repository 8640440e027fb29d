import { expect, test } from 'vitest';
import { playReplay } from '../../src/engine/index.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { createPerson } from '../../src/session/seat-person.ts';
import { createSession } from '../../src/session/session.ts';
import { modern, tap } from '../engine/support/play.ts';

/** The falling piece after a countdown in which keys were tapped, or held if they end in `+`. */
function afterCountdown(keys, { countdownTaps = true, initialActions = false } = {}) {
  const world = startWorld({ rules: 'modern', queue: 'JT', initialActions, handling: { countdownTaps } });
  const person = createPerson(() => {});
  // Before the seat is taken, a tap is no part of the countdown.
  person.controls.tap('rotate180', 0);
  const session = createSession([person.seatAt(world)]);
  for (const key of keys.split(' ')) {
    if (key.endsWith('+')) person.controls.down(key, key.slice(0, -1), 0);
    else person.controls.tap(key, 0);
  }
  session.run(0);
  expect(playReplay(replayOf(world)).snapshot()).toEqual(snapshotOf(world));
  return snapshotOf(world).falling;
}

test.each([
  ['rotateCw', {}, 'rotateCw'],
  ['rotateCw', { countdownTaps: false }, ''],
  ['rotateCcw hold', {}, 'hold rotateCcw'],
  ['rotateCw rotateCw+', {}, 'rotateCw rotateCw'],
  ['rotateCw+ hold+', { initialActions: true }, 'hold rotateCw'],
  ['left hardDrop softDrop', {}, ''],
])('"%s" in a countdown with %j starts the game as "%s" would', (keys, options, played) => {
  expect(afterCountdown(keys, options)).toEqual(tap(modern({ queue: 'JT' }), played).snapshot().falling);
});
