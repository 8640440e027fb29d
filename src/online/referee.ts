import type { Bot } from '../bot/bot.ts';
import { type BotOptions, createOpponent, type Think } from '../bot/opponent.ts';
import { BOT_HANDLING } from '../bot/player.ts';
import { advanceAlone, releaseAll } from '../engine/clock.ts';
import type { LogEntry } from '../engine/log.ts';
import { applyToBoard, startBoard } from '../engine/match/board.ts';
import { type PlayerOptions, resolveMatchOptions } from '../engine/match/options.ts';
import { type Round, TARGETS_STREAM } from '../engine/match/round.ts';
import { createRandom, nextBelow } from '../engine/random.ts';
import { keysOf, type World } from '../engine/world.ts';
import { cancelAgainst, drainLog, outgoingOf, playRoundLogs, unpackEntry } from './round-log.ts';
import { REPORT_EVERY_MS, type Report, type RoundMessage, type RoundResult } from './round-messages.ts';

/** From a round's `start` to its time 0: three numbers of half a second, and the message's trip. */
export const COUNTDOWN_MS = 1800;
/** How often to call `tick`. */
export const TICK_MS = 50;
/** A packet that its receiver has not logged by then is entered for them. */
export const TAKE_WITHIN_MS = 1000;
/** How far a board may be behind the server's clock, and ahead of it. */
export const MAX_LAG_MS = 1500;
export const MAX_LEAD_MS = 250;
/** Those who still stand then draw. */
export const MAX_ROUND_MS = 20 * 60_000;
/** More than twice what the fastest players press. */
export const EDGE_LIMIT = { perSecond: 120, atOnce: 600 };
/** A longer gap between ticks is the server's own stall. */
const STALL_MS = 250;

/** A bot brings its own handling. */
export interface RefereeSeat extends PlayerOptions {
  bot?: BotOptions;
}

export interface RefereeOptions {
  /** Tells this round's reports from those of the room's other rounds. */
  round: number;
  seed: number;
  seats: readonly RefereeSeat[];
  /** When the countdown ends. Like every `nowMs`, it is on the server's clock. */
  startsAtMs: number;
  think: Think;
  send(seat: number, message: RoundMessage): void;
  /** To every player and spectator who has been caught up, but for the player in `exceptSeat`. */
  broadcast(message: RoundMessage, exceptSeat?: number): void;
  /** Called once, after the round's last message. */
  onEnd?(result: RoundResult): void;
}

/** One round on the server. It plays every seat's keys, and alone decides attacks and deaths. */
export interface Referee {
  readonly result: RoundResult | null;
  /**
   * What to send to a client that has none of the round: everyone at its start, then a reloaded page or a new
   * spectator, whose `seat` is null. A client that only lost its connection needs just the messages that it missed.
   */
  catchUp(seat: number | null, nowMs: number): RoundMessage[];
  receive(seat: number, report: Report, nowMs: number): void;
  tick(nowMs: number): void;
  forfeit(seat: number, nowMs: number): void;
  /** If only bots still stand, ends the round as their draw. */
  skip(): void;
  /** The round at its end, for `matchSnapshotOf` and `matchReplayOf`. Each call plays it again. Null until then. */
  finalRound(): Round | null;
}

interface Board {
  readonly seat: number;
  readonly world: World;
  readonly bot?: Bot;
  readonly log: number[];
  /** The packets that its client has yet to log, less what the board's own have cancelled on the way. */
  readonly offers: { from: number; lines: number; atMs: number }[];
  epoch: number;
  /** The packets that it has sent in this epoch. */
  packetsSent: number;
  /** A leaky bucket of its edges: the board's time by which they have all drained. */
  edgesDrainAtMs: number;
  relayedEntries: number;
  relayedMs: number;
}

const timeOf = ({ world }: Board): number => world.state.timeMs;
const isStanding = ({ world }: Board): boolean => world.state.phase === 'playing';

/** Null while two stand, or while the last one's clock has yet to pass the death before, and so might still lose. */
function resultOf(boards: readonly Board[]): RoundResult | null {
  const standing = boards.filter(isStanding);
  if (standing.length > 1) return null;
  const [last, before] = [
    ...standing,
    ...boards.filter((one) => !isStanding(one)).sort((a, b) => timeOf(b) - timeOf(a)),
  ];
  if (timeOf(last) > timeOf(before)) return { time: timeOf(before), winner: last.seat };
  return isStanding(last) ? null : { time: timeOf(last), winner: null };
}

function admitsEdge(board: Board, timeMs: number): boolean {
  const edgeMs = 1000 / EDGE_LIMIT.perSecond;
  const drainsAtMs = Math.max(board.edgesDrainAtMs, timeMs) + edgeMs;
  if (drainsAtMs > timeMs + EDGE_LIMIT.atOnce * edgeMs) return false;
  board.edgesDrainAtMs = drainsAtMs;
  return true;
}

/** Throws an OptionError for a bad option. */
export function createReferee({ round, seed, seats, startsAtMs, think, ...out }: RefereeOptions): Referee {
  const options = { seed, players: seats.map(({ bot, ...own }) => (bot ? { ...own, handling: BOT_HANDLING } : own)) };
  const targets = createRandom(seed, TARGETS_STREAM);
  const boards = resolveMatchOptions(options).map((own, seat): Board => {
    const world = startBoard(own);
    const { bot } = seats[seat];
    return {
      seat,
      world,
      bot: bot && createOpponent(world, { seed: seed + seat, ...bot }, think),
      log: [],
      offers: [],
      epoch: 0,
      packetsSent: 0,
      edgesDrainAtMs: 0,
      relayedEntries: 0,
      relayedMs: 0,
    };
  });
  let result: RoundResult | null = null;
  /** The round's time at the call under way. It is negative in the countdown. */
  let clockMs = 0;
  let tickedAtMs = Infinity;
  /** When all who still stand forfeit together. */
  let drawAtMs = MAX_ROUND_MS;

  function setClock(nowMs: number): void {
    clockMs = Math.min(Math.floor(nowMs - startsAtMs), MAX_ROUND_MS);
  }

  const latestMs = (): number => Math.min(clockMs + MAX_LEAD_MS, MAX_ROUND_MS);

  function offer(to: Board, from: number, lines: number): void {
    if (to.bot) applyToBoard(to.world, { type: 'packet', time: timeOf(to), from, lines });
    else {
      to.offers.push({ from, lines, atMs: clockMs });
      out.send(to.seat, { type: 'offer', from, lines, seen: to.packetsSent });
    }
  }

  /** A packet first cancels those on their way to its sender, whose client works out the same when they arrive. */
  function deliver(board: Board): void {
    const outgoing = outgoingOf(board.world);
    if (outgoing.length === 0) return;
    const opponents = boards.filter((other) => other !== board && isStanding(other));
    for (const size of outgoing.splice(0)) {
      board.packetsSent++;
      const lines = cancelAgainst(board.offers, size);
      if (lines === 0 || opponents.length === 0) continue;
      offer(opponents[nextBelow(targets, opponents.length)], board.seat, lines);
    }
  }

  function advance(board: Board, timeMs: number): void {
    advanceAlone(board.world, timeMs);
    deliver(board);
  }

  function relay(board: Board): void {
    drainLog(board.world, board.log);
    const entries = board.log.slice(board.relayedEntries);
    if (entries.length === 0 && timeOf(board) === board.relayedMs) return;
    board.relayedEntries = board.log.length;
    board.relayedMs = timeOf(board);
    out.broadcast({ type: 'relay', seat: board.seat, time: timeOf(board), entries }, board.seat);
  }

  /** Releases a board's keys, enters its packets and starts an epoch, so that reports on their way are dropped. */
  function takeControl(board: Board): void {
    releaseAll(board.world);
    deliver(board);
    while (board.offers.length > 0) {
      advance(board, board.offers[0].atMs);
      const [{ from, lines }] = board.offers.splice(0, 1);
      applyToBoard(board.world, { type: 'packet', time: timeOf(board), from, lines });
    }
    board.epoch++;
  }

  function correct(board: Board, forfeits = false): void {
    drainLog(board.world, board.log);
    const kept = board.log.length;
    takeControl(board);
    if (forfeits) applyToBoard(board.world, { type: 'forfeit', time: clockMs });
    board.packetsSent = 0;
    relay(board);
    if (board.bot) return;
    const { seat, epoch, log } = board;
    out.send(seat, { type: 'correction', epoch, kept, time: timeOf(board), entries: log.slice(kept) });
  }

  /** Returns false for an entry that an honest client with a working connection would not have sent. */
  function accept(board: Board, entry: LogEntry): boolean {
    const { world, offers } = board;
    if (entry.time < timeOf(board) || entry.time > latestMs()) return false;
    advance(board, entry.time);
    if (entry.type === 'packet') {
      if (entry.from !== offers[0]?.from || entry.lines !== offers[0].lines) return false;
      offers.shift();
    } else if (entry.type === 'forfeit' || !admitsEdge(board, entry.time)) return false;
    const logged = world.log.length;
    applyToBoard(world, entry);
    deliver(board);
    return world.log.length > logged;
  }

  /** Moving a board on adds nothing to its log, so a client that is only quiet needs no correction. */
  function enforceDeadlines(board: Board): void {
    const isSilent = timeOf(board) < clockMs - MAX_LAG_MS;
    const isOverdue = board.offers.length > 0 && board.offers[0].atMs <= clockMs - TAKE_WITHIN_MS;
    if (isOverdue || (isSilent && Object.values(keysOf(board.world).down).includes(true))) correct(board);
    if (isSilent) advance(board, clockMs - MAX_LAG_MS);
  }

  function endMessage({ time, winner }: RoundResult): RoundMessage {
    return { type: 'end', time, winner, lengths: boards.map(({ log }) => log.length) };
  }

  function endIfDecided(): void {
    if (boards.every(isStanding)) return;
    result = resultOf(boards);
    if (!result) return;
    for (const board of boards) relay(board);
    out.broadcast(endMessage(result));
    out.onEnd?.(result);
  }

  return {
    get result() {
      return result;
    },
    catchUp(seat, nowMs) {
      setClock(nowMs);
      if (seat !== null && !result) {
        takeControl(boards[seat]);
        boards[seat].packetsSent = 0;
        relay(boards[seat]);
      }
      // Only what has been relayed, as the rest will be.
      const sent = boards.map(({ log, relayedEntries, relayedMs }) => ({
        time: relayedMs,
        entries: log.slice(0, relayedEntries),
      }));
      const epoch = seat === null ? 0 : boards[seat].epoch;
      const start = { type: 'start', round, options, startsAtMs, seat, epoch, boards: sent } as const;
      return result ? [start, endMessage(result)] : [start];
    },
    receive(seat, report, nowMs) {
      const board = boards[seat];
      if (result || report.round !== round || report.epoch !== board.epoch) return;
      setClock(nowMs);
      if (report.entries.every((packed) => accept(board, unpackEntry(packed)))) {
        advance(board, Math.min(report.time, latestMs()));
        relay(board);
      } else correct(board);
      endIfDecided();
    },
    tick(nowMs) {
      setClock(nowMs);
      if (result || clockMs < 0) return;
      // After a stall the reports that it held up are read first, so that nobody is blamed for it.
      const hasStalled = nowMs - tickedAtMs > STALL_MS;
      tickedAtMs = hasStalled ? Infinity : nowMs;
      for (const board of boards) {
        if (!isStanding(board)) continue;
        if (clockMs >= drawAtMs) correct(board, true);
        else if (board.bot) {
          board.bot.playTo(clockMs);
          deliver(board);
        } else if (!hasStalled) enforceDeadlines(board);
        if (!isStanding(board) || timeOf(board) - board.relayedMs >= REPORT_EVERY_MS - TICK_MS / 2) relay(board);
      }
      endIfDecided();
    },
    forfeit(seat, nowMs) {
      if (result || !isStanding(boards[seat])) return;
      setClock(nowMs);
      correct(boards[seat], true);
      endIfDecided();
    },
    skip() {
      if (boards.some((board) => isStanding(board) && !board.bot)) return;
      // After every death, as a person's clock may have run ahead of the server's.
      drawAtMs = Math.min(drawAtMs, Math.max(...boards.map(timeOf)) + 1);
    },
    finalRound: () =>
      result &&
      playRoundLogs(
        options,
        boards.map(({ log }) => log),
        result.time,
      ),
  };
}
