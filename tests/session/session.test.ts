import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bot/bot.ts';
import { ACTIONS } from '../../src/engine/actions.ts';
import { seek } from '../../src/engine/replay/timeline.ts';
import { resultOf, snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { botSeat } from '../../src/session/seat.ts';
import { createPerson } from '../../src/session/seat-person.ts';
import { cursorSeat } from '../../src/session/seat-replay.ts';
import { createSession } from '../../src/session/session.ts';
import { recordedGame, timelineOf } from '../storage/replays/games.ts';

const START_MS = 1000;

function running(options = {}) {
  const world = startWorld(options);
  const person = createPerson(() => {});
  const session = createSession([person.seatAt(world)]);
  session.run(START_MS);
  return { world, session, controls: person.controls };
}

/** Keys fall on half milliseconds, so that no rounding of a frame's time can move one. */
function play(edges, hertz) {
  const { world, session, controls } = running({ rules: 'modern', level: 8 });
  let frames = 0;
  const frameUntil = (wallMs) => {
    while (START_MS + ((frames + 1) * 1000) / hertz <= wallMs) session.frame(START_MS + (++frames * 1000) / hertz);
  };
  let wallMs = START_MS + 0.5;
  for (const { gapMs, action, isDown } of edges) {
    wallMs += gapMs;
    frameUntil(wallMs);
    if (isDown) controls.down(action, action, wallMs);
    else controls.up(action, wallMs);
  }
  frameUntil(wallMs + 500);
  session.stop(wallMs + 500);
  return snapshotOf(world);
}

test('the same keys on the wall clock give the same game at 30, 60, 144 and 360 Hz', () => {
  const edge = fc.record({ gapMs: fc.nat(120), action: fc.constantFrom(...ACTIONS), isDown: fc.boolean() });
  fc.assert(
    fc.property(fc.array(edge, { minLength: 40, maxLength: 120 }), (edges) => {
      const slowest = play(edges, 30);
      for (const hertz of [60, 144, 360]) expect(play(edges, hertz)).toEqual(slowest);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a stall advances the game by 1/30 s, and a key cannot get round that', () => {
  const { world, session, controls } = running();
  controls.down('ArrowLeft', 'left', START_MS + 5000);
  expect(world.log).toEqual([{ type: 'press', action: 'left', time: 33 }]);
  session.frame(START_MS + 5001);
  expect(world.state.timeMs).toBe(33);
  expect(session.lostMs).toBeCloseTo(5001 - 1000 / 30);
});

test.each([0.1, 1, 5])('at 30 Hz, frames that are up to %d ms early or late lose no time', (jitterMs) => {
  const { session } = running({ gravity: false });
  for (let frame = 1; frame <= 1800; frame++) {
    const beforeMs = session.timeMs;
    session.frame(START_MS + (frame * 1000) / 30 + jitterMs * Math.sin(frame * 2.4));
    expect(session.timeMs - beforeMs).toBeLessThan(33.34);
  }
  expect(session.lostMs).toBe(0);
  expect(session.timeMs).toBeGreaterThanOrEqual(60_000 - jitterMs - 0.001);
});

test('at 25 Hz, a sixth of the time is still counted as lost', () => {
  const { session } = running({ gravity: false });
  for (let frame = 1; frame <= 150; frame++) session.frame(START_MS + frame * 40);
  expect([Math.round(session.timeMs), Math.round(session.lostMs)]).toEqual([5000, 1000]);
});

test('the fraction of a millisecond is kept', () => {
  const { world, session } = running();
  for (let frame = 1; frame <= 361; frame++) session.frame(START_MS + (frame * 1000) / 360);
  expect(world.state.timeMs).toBe(1002);
});

test('a person, the bot and a replay play on one clock, each as it would alone', () => {
  const options = { rules: 'modern', seed: 5 };
  const person = createPerson(() => {});
  const { replay } = recordedGame({ seed: 9 }, 3000);
  const seats = [
    person.seatAt(startWorld(options)),
    botSeat(startWorld(options)),
    cursorSeat((timeMs, entries) => seek(timelineOf(replay), timeMs, entries)),
  ];
  const session = createSession(seats);
  session.run(START_MS);
  session.frame(START_MS + 20);
  person.controls.tap('hardDrop', START_MS + 27);
  for (let ms = 40; ms <= 3000; ms += 20) session.frame(START_MS + ms);

  const alone = startWorld(options);
  createBot(alone).playTo(3000);
  const [mine, bots, replayed] = seats.map(({ world }) => world);
  expect([mine, bots, replayed].map(({ state }) => state.timeMs)).toEqual([3000, 3000, 3000]);
  expect(mine.log.map(({ type, time }) => `${type}@${time}`)).toEqual(['press@27', 'release@27']);
  expect(bots.log).toEqual(alone.log);
  expect(resultOf(replayed)).toEqual(replay.result);
});

test('the keys of two people reach only their own boards', () => {
  const people = [createPerson(() => {}), createPerson(() => {})];
  const session = createSession(people.map((person) => person.seatAt(startWorld({}))));
  session.run(0);
  people[0].controls.down('Pad14', 'left', 5);
  people[1].controls.down('Pad15', 'right', 9);
  expect(session.seats.map(({ world }) => world.log)).toEqual([
    [{ type: 'press', action: 'left', time: 5 }],
    [{ type: 'press', action: 'right', time: 9 }],
  ]);
});

test('a stopped session lets go of its keys, takes no more and loses no time; a held key is carried back in', () => {
  const { world, session, controls } = running();
  controls.down('ArrowLeft', 'left', START_MS + 5);
  session.stop(START_MS + 10);
  controls.tap('right', START_MS + 20);
  session.frame(START_MS + 9000);
  session.run(START_MS + 9500);
  session.frame(START_MS + 9510);
  expect(world.log.map(({ type, action, time }) => `${type} ${action}@${time}`)).toEqual([
    'press left@5',
    'release left@10',
    'carry left@10',
  ]);
  expect([session.timeMs, session.lostMs]).toEqual([20, 0]);
});

test('pause and restart go to the page, once a press, and never to the engine', () => {
  const heard = [];
  const person = createPerson((...press) => heard.push(press));
  const world = startWorld({});
  createSession([person.seatAt(world)]).run(0);
  person.controls.tap('pause', 3);
  person.controls.tap('restart', 4);
  expect(heard).toEqual([
    ['pause', 3],
    ['restart', 4],
  ]);
  expect(world.log).toEqual([]);
});
