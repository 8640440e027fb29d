import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { COUNTDOWN_CUE, GO_CUE } from '../../src/audio/cues.ts';
import { matchSnapshotOf } from '../../src/engine/match/snapshot.ts';
import { keysOf, pieceOf, tallyOf } from '../../src/engine/world.ts';
import { COUNTDOWN_MS, createReferee, TICK_MS } from '../../src/online/referee.ts';
import { startOnlineSession } from '../../src/session/online-session.ts';
import { createPerson } from '../../src/session/seat-person.ts';

const OFFSET_MS = 50_000;
const DELAY_MS = 200;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** One person against an empty seat, with no frames at all, as in a hidden tab. */
function startDuel(options = {}) {
  const serverMs = () => performance.now() + OFFSET_MS;
  const duel = { isCut: false, cues: [], person: createPerson(() => {}), heard: [], reports: [] };
  const tell = (message) => duel.heard.push(message.type) && setTimeout(duel.session.receive, DELAY_MS, message);
  duel.referee = createReferee({
    ...{ round: 3, seed: 1, seats: [options, {}], startsAtMs: serverMs() + COUNTDOWN_MS },
    send: (seat, message) => seat === 0 && tell(message),
    broadcast: (message, except) => except !== 0 && tell(message),
  });
  duel.session = startOnlineSession({
    person: duel.person,
    sound: { play: (cue) => duel.cues.push(cue) },
    send(report) {
      duel.reports.push(report);
      if (!duel.isCut) setTimeout(() => duel.referee.receive(0, report, serverMs()), DELAY_MS);
    },
    clockOffsetMs: () => OFFSET_MS,
  });
  onTestFinished(duel.session.stop);
  setInterval(() => duel.referee.tick(serverMs()), TICK_MS);
  duel.referee.catchUp(0, serverMs()).forEach(tell);
  return { ...duel, duel, serverMs, screen: () => duel.session.current.value };
}

test('it counts down with no key reaching the board, then plays, and ends with the server’s round', () => {
  const { person, referee, screen, cues, serverMs } = startDuel();
  expect(screen()).toBeNull();
  vi.advanceTimersByTime(DELAY_MS);
  expect(screen()).toMatchObject({ id: 3, seat: 0, step: 'countdown', count: 3 });
  person.controls.tap('hardDrop', performance.now());
  vi.advanceTimersByTime(COUNTDOWN_MS);
  expect(cues).toEqual([COUNTDOWN_CUE, COUNTDOWN_CUE, COUNTDOWN_CUE, GO_CUE]);

  person.controls.tap('hardDrop', performance.now());
  expect(tallyOf(screen().round.worlds[0]).pieces).toBe(1);
  vi.advanceTimersByTime(10_000);
  referee.forfeit(1, serverMs());
  vi.advanceTimersByTime(1000);
  expect([screen().step, person.world, cues.length]).toEqual(['over', null, 5]);
  expect(matchSnapshotOf(screen().round)).toEqual(matchSnapshotOf(referee.finalRound()));
  expect(matchSnapshotOf(screen().round)).toMatchObject({ winner: 0, time: 10_200, players: [{ pieces: 1 }, {}] });
});

test('after a correction, a key that is still held acts on the new board', () => {
  const { duel, person, screen, heard } = startDuel();
  vi.advanceTimersByTime(COUNTDOWN_MS + 100);
  const before = screen().round;
  person.controls.down('ArrowLeft', 'left', performance.now());
  vi.advanceTimersByTime(100);
  duel.isCut = true;
  vi.advanceTimersByTime(1600);
  duel.isCut = false;
  vi.advanceTimersByTime(3000);
  const [world] = screen().round.worlds;
  expect([screen().round === before, person.world === world]).toEqual([false, true]);
  expect([keysOf(world).down.left, pieceOf(world).col <= 0]).toEqual([true, true]);
  expect(heard.filter((type) => type === 'correction')).toHaveLength(1);
});

test('a key that a busy page hears late counts from half a second ago', () => {
  const { person } = startDuel();
  vi.advanceTimersByTime(COUNTDOWN_MS + 100);
  const pressedAtMs = performance.now();
  const stalled = vi.spyOn(performance, 'now').mockReturnValue(pressedAtMs + 3000);
  person.controls.tap('hardDrop', pressedAtMs);
  stalled.mockRestore();
  expect(person.world.state.timeMs).toBe(2600);
});

test.each([
  ['a slow page reports its keys before it draws', 500, 1],
  ['a quick page waits until a report is due', 16, 0],
])('%s', (_, frameMs, reportsWithKeys) => {
  const { person, session, reports } = startDuel();
  vi.advanceTimersByTime(COUNTDOWN_MS + 1020);
  session.frame(performance.now() - frameMs);
  person.controls.tap('hardDrop', performance.now());
  session.frame(performance.now());
  expect(reports.filter(({ entries }) => entries.length > 0)).toHaveLength(reportsWithKeys);
});

test('frames that keep the timer waiting are left undrawn, but not all of them', () => {
  const { session } = startDuel();
  vi.advanceTimersByTime(COUNTDOWN_MS + 100);
  const starved = [16, 500, 516, 532].map((laterMs) => session.isStarved(performance.now() + laterMs));
  expect(starved).toEqual([false, true, true, false]);
});

test('a turn that is tapped in the countdown applies to the first piece, for those who ask', () => {
  const { person } = startDuel({ handling: { countdownTaps: true } });
  vi.advanceTimersByTime(1000);
  person.controls.tap('rotateCw', performance.now());
  vi.advanceTimersByTime(COUNTDOWN_MS);
  expect(pieceOf(person.world).turn).toBe(1);
});
