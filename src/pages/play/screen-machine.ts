import { type ReadonlySignal, signal } from '@preact/signals';
import { COUNTDOWN_CUE, GO_CUE } from '../../audio/cues.ts';
import type { Sound } from '../../audio/sound.ts';
import { isTimed } from '../../engine/rules/modes.ts';
import { listen, type World } from '../../engine/world.ts';
import type { Seat } from '../../session/seat.ts';
import { createSession } from '../../session/session.ts';
import { COUNT_MS, isInPlay } from '../../session/steps.ts';
import { tune } from '../../session/tune.ts';
import type { Records } from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';
import { type GameToPlay, type PlayedGame, playedGame, saveRecord } from './played-game.ts';

const COUNTS = { full: 3, short: 1, none: 0 };

export type Screen =
  | { step: 'ready'; game: null }
  | { step: 'countdown'; game: PlayedGame; sinceMs: number; count: number }
  | { step: 'playing' | 'paused' | 'over'; game: PlayedGame; sinceMs: number };

/** Which screen is up, from ready to the results. Its times are on the clock of `performance.now()`. */
export interface ScreenMachine {
  readonly current: ReadonlySignal<Screen>;
  /** Begins a game, by default the next, in place of any other. */
  start(wallMs: number, game?: GameToPlay): void;
  /** Puts a game on screen, paused, in place of any other. */
  load(game: GameToPlay): void;
  /** Puts back a paused game that another took the place of. */
  restore(game: PlayedGame): void;
  pause(wallMs: number): void;
  /** What a screen's main button does: resumes a paused game, or else starts one. */
  proceed(wallMs: number): void;
  /** Back to the ready screen. */
  quit(): void;
  frame(wallMs: number): void;
}

export interface ScreenOptions {
  settings: ReadonlySignal<Settings>;
  records: Saved<Records>;
  sound: Sound;
  nextGame(): GameToPlay;
  /** The seats of a game in which the player has `world`. */
  seatsFor(world: World): Seat[];
  nowMs(): number;
}

export function createScreenMachine({ settings, records, sound, ...page }: ScreenOptions): ScreenMachine {
  const current = signal<Screen>({ step: 'ready', game: null });

  function close(game: PlayedGame | null): void {
    game?.session.stop();
    if (game) saveRecord(game, records);
  }

  /** A game that has ended goes to its results instead. */
  function enter(step: 'playing' | 'paused' | 'over', game: PlayedGame, sinceMs: number): void {
    const hasEnded = game.world.state.phase !== 'playing';
    if (hasEnded) close(game);
    current.value = { step: hasEnded ? 'over' : step, game, sinceMs };
  }

  /** The game that is leaving counts first, so that the next knows which record it has to beat. */
  function open(next: GameToPlay): PlayedGame {
    close(current.value.game);
    const session = createSession(page.seatsFor(next.world).concat(next.race?.seat ?? []));
    session.timeMs = next.world.state.timeMs;
    session.lostMs = next.lostMs ?? 0;
    const game = playedGame(next, session, records.value);
    listen(game.world, ({ type }) => {
      if (type === 'ended' && current.value.game === game) enter('over', game, page.nowMs());
    });
    return game;
  }

  function run(game: PlayedGame, wallMs: number): void {
    const { handling, initialActions } = settings.value;
    tune(game.world, { handling, initialActions });
    if (game.world.state.timeMs > 0) game.pauses++;
    game.session.run(wallMs);
    enter('playing', game, wallMs);
  }

  function countDown(game: PlayedGame, sinceMs: number, wallMs: number, shown?: number): void {
    const count = COUNTS[settings.value.countdown] - Math.floor(Math.max(wallMs - sinceMs, 0) / COUNT_MS);
    if (count === shown) return;
    sound.play(count > 0 ? COUNTDOWN_CUE : GO_CUE);
    if (count > 0) current.value = { step: 'countdown', game, sinceMs, count };
    else run(game, wallMs);
  }

  function begin(game: PlayedGame, wallMs: number): void {
    const { options, rules, state } = game.world;
    if (rules.countsDown && isTimed(options.mode) && state.timeMs === 0) countDown(game, wallMs, wallMs);
    else run(game, wallMs);
  }

  const start = (wallMs: number, game = page.nextGame()): void => begin(open(game), wallMs);

  return {
    current,
    start,
    load(next) {
      current.value = { step: 'paused', game: open(next), sinceMs: -Infinity };
    },
    restore(game) {
      close(current.value.game);
      current.value = { step: 'paused', game, sinceMs: -Infinity };
    },
    pause(wallMs) {
      const { step, game } = current.value;
      if (!game || !isInPlay(step)) return;
      game.session.stop(wallMs);
      enter('paused', game, wallMs);
    },
    proceed: (wallMs) => (current.value.step === 'paused' ? begin(current.value.game, wallMs) : start(wallMs)),
    quit() {
      close(current.value.game);
      current.value = { step: 'ready', game: null };
    },
    frame(wallMs) {
      const screen = current.value;
      if (screen.step === 'countdown') countDown(screen.game, screen.sinceMs, wallMs, screen.count);
      else screen.game?.session.frame(wallMs);
    },
  };
}
