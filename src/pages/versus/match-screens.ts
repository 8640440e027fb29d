import { type ReadonlySignal, signal } from '@preact/signals';
import { COUNTDOWN_CUE, cueOf, GO_CUE } from '../../audio/cues.ts';
import type { Sound } from '../../audio/sound.ts';
import { BOT_HANDLING } from '../../bot/player.ts';
import { type Round, startRound, winnerOf } from '../../engine/match/round.ts';
import type { Tuning } from '../../engine/options.ts';
import type { World } from '../../engine/world.ts';
import { createMatchSession } from '../../session/match-session.ts';
import type { Seat } from '../../session/seat.ts';
import type { Session } from '../../session/session.ts';
import { COUNT_MS, isInPlay } from '../../session/steps.ts';
import { tune } from '../../session/tune.ts';
import type { SetUp } from '../../storage/versus-set-up.ts';
import { type Entrant, isDecided, newSeries, type PersonName, type Series, seatsOfPeople, withWin } from './series.ts';

const COUNT_FROM = 3;

/** A round, and the series as it stands: once the round is over, with its win. */
export interface Match {
  readonly series: Series;
  readonly round: Round;
  /** When the round began, in milliseconds since 1970. */
  readonly playedAt: number;
}

interface Seated extends Match {
  readonly session: Session;
  /** Ends the bots' workers. */
  close(): void;
}

export type MatchScreen =
  | { step: 'ready'; match: null }
  | { step: 'countdown'; match: Seated; sinceMs: number; count: number }
  | { step: 'playing' | 'paused' | 'over'; match: Seated; sinceMs: number };

/** Which screen is up, from the set-up to the last result. Its times are on the clock of `performance.now()`. */
export interface MatchScreens {
  readonly current: ReadonlySignal<MatchScreen>;
  /** Counts down to this match, or else to the first round of a new one, in place of any other. */
  start(wallMs: number, match?: Match): void;
  /** Puts a match on screen, paused or at its result. */
  load(match: Match): void;
  pause(wallMs: number): void;
  /** What a screen's main button does: resumes, or goes on to the next round or to a rematch. */
  proceed(wallMs: number): void;
  quit(): void;
  frame(wallMs: number): void;
  /** Leaves the match as it is, and frees what it runs. */
  stop(): void;
}

export interface MatchScreenOptions {
  setUp: ReadonlySignal<SetUp>;
  sound: Pick<Sound, 'play'>;
  seed(): number;
  tuningOf(who: PersonName): Omit<Tuning, 'gravity'>;
  seatFor(entrant: Entrant, world: World, seat: number): Seat & { close?(): void };
  /** Hears once of each round that has ended or been given up. */
  store(match: Match): void;
}

/** Whether only bots are left in a round that goes on. */
export function arePeopleOut({ series, round }: Match): boolean {
  const { living } = round.state;
  return living.length > 1 && !seatsOfPeople(series).some((seat) => living.includes(seat));
}

export function createMatchScreens({ setUp, sound, ...page }: MatchScreenOptions): MatchScreens {
  const current = signal<MatchScreen>({ step: 'ready', match: null });

  function newRound(series: Series): Match {
    const players = series.entrants.map(({ who }, seat) => ({
      ...(who === 'bot' ? { handling: BOT_HANDLING } : page.tuningOf(who)),
      handicap: setUp.value.handicaps[Math.min(seat, 1)],
    }));
    return { series, round: startRound({ seed: page.seed(), players }), playedAt: Date.now() };
  }

  function leave(): void {
    const { step, match } = current.value;
    if (!match || step === 'over') return;
    match.close();
    page.store(match);
  }

  function seat(match: Match): Seated {
    leave();
    const { series, round } = match;
    const seats = round.state.isFinal
      ? []
      : series.entrants.map((entrant, index) => page.seatFor(entrant, round.worlds[index], index));
    const session = createMatchSession(round, seats);
    function close(): void {
      session.stop();
      for (const one of seats) one.close?.();
    }
    return { ...match, session, close };
  }

  function finish(match: Seated, sinceMs: number): void {
    const winner = winnerOf(match.round);
    match.close();
    if (winner !== null && seatsOfPeople(match.series).includes(winner)) {
      sound.play(cueOf({ type: 'ended', phase: 'finished' }));
    }
    page.store(match);
    current.value = { step: 'over', match: { ...match, series: withWin(match.series, winner) }, sinceMs };
  }

  function run(match: Seated, wallMs: number): void {
    match.series.entrants.forEach(({ who }, index) => {
      if (who !== 'bot') tune(match.round.worlds[index], page.tuningOf(who));
    });
    match.session.run(wallMs);
    current.value = { step: 'playing', match, sinceMs: wallMs };
  }

  function countDown(match: Seated, sinceMs: number, wallMs: number, shown?: number): void {
    const count = COUNT_FROM - Math.floor(Math.max(wallMs - sinceMs, 0) / COUNT_MS);
    if (count === shown) return;
    sound.play(count > 0 ? COUNTDOWN_CUE : GO_CUE);
    if (count > 0) current.value = { step: 'countdown', match, sinceMs, count };
    else run(match, wallMs);
  }

  function start(wallMs: number, match = newRound(newSeries(setUp.value))): void {
    countDown(seat(match), wallMs, wallMs);
  }

  function proceed(wallMs: number): void {
    const { step, match } = current.value;
    if (step === 'paused') {
      // The other person needs time to find their keys.
      const counts = match.round.state.timeMs === 0 || seatsOfPeople(match.series).length > 1;
      if (counts) countDown(match, wallMs, wallMs);
      else run(match, wallMs);
    } else if (!match || isDecided(match.series)) start(wallMs);
    else start(wallMs, newRound({ ...match.series, roundNumber: match.series.roundNumber + 1 }));
  }

  return {
    current,
    start,
    proceed,
    load(match) {
      current.value = { step: match.round.state.isFinal ? 'over' : 'paused', match: seat(match), sinceMs: -Infinity };
    },
    pause(wallMs) {
      const { step, match } = current.value;
      if (!match || !isInPlay(step)) return;
      match.session.stop(wallMs);
      if (match.round.state.isFinal) finish(match, wallMs);
      else current.value = { step: 'paused', match, sinceMs: wallMs };
    },
    quit() {
      leave();
      current.value = { step: 'ready', match: null };
    },
    frame(wallMs) {
      const screen = current.value;
      if (screen.step === 'countdown') countDown(screen.match, screen.sinceMs, wallMs, screen.count);
      if (screen.step !== 'playing') return;
      screen.match.session.frame(wallMs);
      if (screen.match.round.state.isFinal) finish(screen.match, wallMs);
    },
    stop: () => current.value.match?.close(),
  };
}
