import { advanceAlone } from '../engine/clock.ts';
import type { LogEntry } from '../engine/log.ts';
import { applyToBoard, startBoard } from '../engine/match/board.ts';
import { resolveMatchOptions } from '../engine/match/options.ts';
import { emit, type Round } from '../engine/match/round.ts';
import { createRandom } from '../engine/random.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { createAllowance } from './allowance.ts';
import { fitKeys } from './fit-keys.ts';
import { createPlaybackClock } from './playback-clock.ts';
import { cancelAgainst, drainLog, outgoingOf, playRoundLogs, timeOfEntry, unpackEntry } from './round-log.ts';
import {
  type Correction,
  MAX_REPORT_ENTRIES,
  type Offer,
  REPORT_EVERY_MS,
  type Report,
  type RoundMessage,
  type RoundStart,
} from './round-messages.ts';

/** Keys that a correction drops are played again if they fit in this much of the past, which the server still takes. */
const RETRY_WITHIN_MS = 1000;
/** So that keys which are refused every time do not keep the connection busy. */
const RETRY_RATE = { perSecond: 1, burst: 10 };

/** One round as a player or a spectator has it. Every `nowMs` is on the server's clock, as well as that is known. */
export interface RoundClient {
  /**
   * The boards to show, each on a clock of its own, and the round's events. Keys go straight to `worlds[seat]`.
   * A correction replaces it, and so does the end: that one is final, is the server's, and has the whole log.
   */
  readonly round: Round;
  /** Null for a spectator. */
  readonly seat: number | null;
  /** Each board's time at the last `update`, with its fraction of a millisecond. */
  readonly timesMs: readonly number[];
  /** The round's time, which is negative in the countdown. */
  timeAt(nowMs: number): number;
  /** A `start` is for a new client. */
  receive(message: Exclude<RoundMessage, RoundStart>, nowMs: number): void;
  /** Moves every board on, and reports to the server if that is due. */
  update(nowMs: number): void;
  /** Reports any new keys now, for a page that may not run again soon. */
  flush(): void;
  /** The boards on one clock, as far as all of them have been shown, for the replay of someone who leaves. */
  playSoFar(): Round;
}

export function createRoundClient(start: RoundStart, send: (report: Report) => void): RoundClient {
  const { options, seat, startsAtMs } = start;
  const seats = resolveMatchOptions(options);
  const logs = start.boards.map(({ entries }) => [...entries]);
  const clocks = start.boards.map(({ time }) => createPlaybackClock(time));
  const timesMs = start.boards.map(({ time }) => time);
  /** How many entries of each opponent's log have been played. */
  const played = logs.map((log) => log.length);
  let round = roundOf(timesMs.map((time, player) => boardAt(player, time)));
  let { epoch } = start;
  const mayRetry = createAllowance(RETRY_RATE);
  /** The own board's packets in this epoch, less what they have cancelled of those that crossed them. */
  let sentPackets: { lines: number }[] = [];
  let reported = seat === null ? { entries: 0, time: 0 } : { entries: logs[seat].length, time: timesMs[seat] };

  function boardAt(player: number, timeMs: number, log = logs[player]): World {
    const world = startBoard(seats[player]);
    for (const packed of log) applyToBoard(world, unpackEntry(packed));
    advanceAlone(world, timeMs);
    world.log.length = outgoingOf(world).length = 0;
    return world;
  }

  /** The last two stay among the living until the server has said which of them won. */
  function roundOf(worlds: World[]): Round {
    const outlived = (player: number): number =>
      worlds[player].state.phase === 'playing' ? Number.MAX_VALUE : worlds[player].state.timeMs;
    const last = [...worlds.keys()].sort((a, b) => outlived(b) - outlived(a))[1];
    const living = [...worlds.keys()].filter((player) => outlived(player) >= outlived(last));
    const timeMs = Math.max(...worlds.map(({ state }) => state.timeMs));
    const state = { timeMs, living, isFinal: false, targets: createRandom(0), onlineUntilMs: Infinity };
    return { worlds, state, log: [], listeners: new Set() };
  }

  function applyAndAnnounce(player: number, entry: LogEntry): void {
    applyToBoard(round.worlds[player], entry);
    if (entry.type !== 'packet' || entry.lines === 0) return;
    emit(round, { type: 'sent', from: entry.from, to: player, lines: entry.lines });
  }

  function playBack(player: number, timeMs: number): void {
    const world = round.worlds[player];
    const log = logs[player];
    while (played[player] < log.length && timeOfEntry(log[played[player]]) <= timeMs) {
      applyAndAnnounce(player, unpackEntry(log[played[player]++]));
    }
    advanceAlone(world, timeMs);
    world.log.length = outgoingOf(world).length = 0;
  }

  /** Returns whether the board has sent a packet since the last call. */
  function playOwn(world: World, timeMs: number): boolean {
    advanceAlone(world, timeMs);
    const outgoing = outgoingOf(world);
    if (outgoing.length === 0) return false;
    for (const lines of outgoing.splice(0)) sentPackets.push({ lines });
    return true;
  }

  function report(own: number, isUrgent: boolean): void {
    const world = round.worlds[own];
    const log = logs[own];
    const { timeMs, phase } = world.state;
    if (!isUrgent && phase === 'playing' && timeMs - reported.time < REPORT_EVERY_MS) return;
    drainLog(world, log);
    while (reported.entries < log.length || reported.time < timeMs) {
      const entries = log.slice(reported.entries, reported.entries + MAX_REPORT_ENTRIES);
      const next = reported.entries + entries.length;
      reported = { entries: next, time: next < log.length ? timeOfEntry(log[next - 1]) : timeMs };
      send({ type: 'report', round: start.round, epoch, time: reported.time, entries });
    }
  }

  function take(own: number, { from, lines, seen }: Offer, timeMs: number): void {
    const world = round.worlds[own];
    playOwn(world, timeMs);
    if (world.state.phase === 'playing') {
      const left = cancelAgainst(sentPackets.slice(seen), lines);
      applyAndAnnounce(own, { type: 'packet', time: world.state.timeMs, from, lines: left });
    }
    report(own, true);
  }

  /** A page that is stalled or cut off hears of a correction late, and has played on. Its keys need not be lost. */
  function retryKeys(own: number, asPlayed: number[], kept: number, timeMs: number): void {
    const first = asPlayed.findIndex((packed, index) => index >= kept && unpackEntry(packed).type === 'press');
    if (first < 0) return;
    const keys = asPlayed
      .slice(first)
      .map(unpackEntry)
      .filter((entry) => 'action' in entry);
    const world = round.worlds[own];
    const fitted = fitKeys(keys, Math.max(timeMs - RETRY_WITHIN_MS, world.state.timeMs), timeMs);
    if (fitted.length === 0 || !mayRetry(timeMs)) return;
    advanceAlone(world, fitted[0].time);
    // If gravity has locked the piece that they were meant for, they would misplace every later one.
    if (tallyOf(world).pieces !== tallyOf(boardAt(own, keys[0].time, asPlayed.slice(0, first))).pieces) return;
    for (const key of fitted) applyToBoard(world, key);
    playOwn(world, timeMs);
    report(own, true);
  }

  function correct(own: number, correction: Correction, timeMs: number): void {
    drainLog(round.worlds[own], logs[own]);
    const asPlayed = logs[own];
    logs[own] = asPlayed.slice(0, correction.kept).concat(correction.entries);
    epoch = correction.epoch;
    sentPackets = [];
    reported = { entries: logs[own].length, time: correction.time };
    round = roundOf(round.worlds.with(own, boardAt(own, correction.time)));
    retryKeys(own, asPlayed, correction.kept, timeMs);
  }

  function noteKnockOut(player: number): void {
    const { state, worlds } = round;
    if (worlds[player].state.phase === 'playing' || state.living.length <= 2 || !state.living.includes(player)) return;
    state.living = state.living.filter((other) => other !== player);
    emit(round, { type: 'knockedOut', player });
  }

  return {
    get round() {
      return round;
    },
    seat,
    timesMs,
    timeAt: (nowMs) => nowMs - startsAtMs,
    receive(message, nowMs) {
      if (round.state.isFinal) return;
      if (message.type === 'relay') {
        for (const packed of message.entries) logs[message.seat].push(packed);
        clocks[message.seat].arrive(message.time, nowMs - startsAtMs);
      } else if (message.type === 'end') {
        const accepted = logs.map((log, player) => log.slice(0, message.lengths[player]));
        round = playRoundLogs(options, accepted, message.time);
        timesMs.fill(message.time);
      } else if (seat === null) return;
      else if (message.type === 'offer') take(seat, message, nowMs - startsAtMs);
      else correct(seat, message, Math.floor(nowMs - startsAtMs));
    },
    update(nowMs) {
      const { state, worlds } = round;
      const timeMs = nowMs - startsAtMs;
      if (state.isFinal || timeMs < 0) return;
      state.timeMs = Math.max(state.timeMs, Math.floor(timeMs));
      for (let player = 0; player < worlds.length; player++) {
        timesMs[player] = player === seat ? timeMs : clocks[player].timeAt(timeMs);
        if (player === seat) report(seat, playOwn(worlds[seat], timeMs));
        else playBack(player, timesMs[player]);
        noteKnockOut(player);
      }
    },
    flush() {
      if (seat === null || round.state.isFinal || round.worlds[seat].log.length === 0) return;
      report(seat, true);
    },
    playSoFar() {
      const { state, worlds } = round;
      if (seat !== null) drainLog(worlds[seat], logs[seat]);
      const standing = worlds.map((world) => world.state).filter(({ phase }) => phase === 'playing');
      return playRoundLogs(options, logs, Math.min(state.timeMs, ...standing.map(({ timeMs }) => timeMs)));
    },
  };
}
