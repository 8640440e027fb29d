import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decide } from '../../src/bot/decide.ts';
import { startRound } from '../../src/engine/match/round.ts';
import { startWorld } from '../../src/engine/start.ts';
import { tallyOf } from '../../src/engine/world.ts';
import { createMatchSession } from '../../src/session/match-session.ts';
import { opponentSeat } from '../../src/session/seat-opponent.ts';

let workers = [];

/** Answers only when the test lets it. */
class SteppedWorker {
  questions = [];
  isTerminated = false;
  constructor() {
    workers.push(this);
  }
  postMessage(question) {
    this.questions.push(structuredClone(question));
  }
  terminate() {
    this.isTerminated = true;
  }
  answer() {
    if (this.questions.length > 0) this.onmessage({ data: decide(this.questions.shift()) });
  }
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', SteppedWorker);
  vi.stubGlobal('reportError', console.error);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('two bots play a match, each at its own pace and in its own worker, until they are closed', () => {
  const round = startRound({ players: [{}, {}] });
  const seats = [
    opponentSeat(round.worlds[0], { level: 'casual', piecesPerSecond: 1 }),
    opponentSeat(round.worlds[1], { level: 'skilled', piecesPerSecond: 3 }),
  ];
  const session = createMatchSession(round, seats);
  for (let timeMs = 0; timeMs < 10_100; timeMs += 16) {
    session.playTo(timeMs);
    vi.runAllTimers();
    for (const worker of workers) worker.answer();
  }
  expect(round.worlds.map((world) => tallyOf(world).pieces)).toEqual([10, 30]);
  seats[0].close();
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([true, false]);
});

test('a slow worker is never sent a backlog, and is next asked about the piece in play', () => {
  const world = startWorld({ rules: 'modern', level: 20, queue: 'IOTSZ' });
  opponentSeat(world, { level: 'casual', piecesPerSecond: 2 }).playTo(1700);
  vi.runAllTimers();
  const [worker] = workers;
  expect([tallyOf(world).pieces, worker.questions.length]).toEqual([3, 1]);
  worker.answer();
  expect(worker.questions.map(({ position }) => 'IJLOSTZ'[position.queue[0]])).toEqual(['S']);
});

test('a worker that fails is reported', () => {
  const onError = vi.fn();
  opponentSeat(startWorld(), { level: 'casual', piecesPerSecond: 2, onError });
  workers[0].onerror({});
  expect(onError.mock.calls).toEqual([[new Error("The bot's worker could not be loaded")]]);
});

test.each([
  ['level', { level: 'godlike', piecesPerSecond: 1 }],
  ['piecesPerSecond', { level: 'casual', piecesPerSecond: 0 }],
  ['piecesPerSecond', { level: 'casual', piecesPerSecond: Number.NaN }],
])('a bad %s is named, and starts no worker', (name, options) => {
  expect(() => opponentSeat(startWorld(), options)).toThrow(`"${name}"`);
  expect(workers).toEqual([]);
});
