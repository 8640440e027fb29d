import { type ReadonlySignal, signal } from '@preact/signals';
import { COUNTDOWN_CUE, GO_CUE } from '../../audio/cues.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Action } from '../../engine/actions.ts';
import { applyEntry } from '../../engine/clock.ts';
import { type GameOptions, HANDLING_NAMES } from '../../engine/options.ts';
import { isTimed } from '../../engine/rules/modes.ts';
import { startWorld } from '../../engine/start.ts';
import type { Records } from '../../storage/records.ts';
import type { Saved } from '../../storage/saved.ts';
import type { Settings } from '../../storage/settings.ts';
import { createRound, type Handover, keepRecord, type Round } from './round.ts';

const COUNTS = { full: 3, short: 1, none: 0 };
const COUNT_MS = 500;

/** `sinceMs` is on the clock of `performance.now()`. */
export type Screen =
  | { step: 'ready'; round: null }
  | { step: 'countdown'; round: Round; sinceMs: number; count: number }
  | { step: 'playing' | 'paused' | 'over'; round: Round; sinceMs: number };

/** From the ready screen to the results and round again. Times are on the clock of `performance.now()`. */
export interface Flow {
  readonly scene: ReadonlySignal<Screen>;
  /** Begins a new game, in place of any other. */
  start(wallMs: number): void;
  pause(wallMs: number): void;
  resume(wallMs: number): void;
  /** Back to the ready screen. */
  quit(): void;
  /** Puts a game on screen, paused, in place of any other. */
  takeOver(handover: Handover): void;
  key(action: Action, isDown: boolean, wallMs: number): void;
  frame(wallMs: number): void;
}

export interface FlowParts {
  settings: ReadonlySignal<Settings>;
  records: Saved<Records>;
  sound: Sound;
  options(): GameOptions;
  /** The actions whose keys are down. */
  held(): Action[];
}

const READY: Screen = { step: 'ready', round: null };

/** Settings changed during a pause reach the game as a log entry, so that its replay holds them. */
function retune({ world }: Round, { handling, initialActions }: Settings): void {
  const { tuning, timeMs } = world.state;
  const isSame = HANDLING_NAMES.every((name) => handling[name] === tuning.handling[name]);
  if (isSame && initialActions === tuning.initialActions) return;
  applyEntry(world, { type: 'tune', time: timeMs, tuning: { ...tuning, handling, initialActions } });
}

export function createFlow({ settings, records, sound, options, held }: FlowParts): Flow {
  const scene = signal<Screen>(READY);

  function enter(next: Screen): void {
    const { round } = scene.value;
    if (round && (round !== next.round || next.step === 'over')) keepRecord(round, records);
    scene.value = next;
  }

  function endIfOver(round: Round, wallMs: number): boolean {
    const isOver = round.world.state.phase !== 'playing';
    if (isOver) enter({ step: 'over', round, sinceMs: wallMs });
    return isOver;
  }

  function play(round: Round, wallMs: number): void {
    retune(round, settings.value);
    round.live.run(wallMs, held());
    if (!endIfOver(round, wallMs)) enter({ step: 'playing', round, sinceMs: wallMs });
  }

  function count(round: Round, sinceMs: number, wallMs: number): void {
    const left = COUNTS[settings.value.countdown] - Math.floor(Math.max(wallMs - sinceMs, 0) / COUNT_MS);
    const now = scene.value;
    if (now.step === 'countdown' && now.round === round && now.count === left) return;
    sound.play(left > 0 ? COUNTDOWN_CUE : GO_CUE);
    if (left > 0) enter({ step: 'countdown', round, sinceMs, count: left });
    else play(round, wallMs);
  }

  function begin(round: Round, wallMs: number): void {
    const { options: given, state } = round.world;
    if (round.world.rules.countsDown && isTimed(given.mode) && state.timeMs === 0) count(round, wallMs, wallMs);
    else play(round, wallMs);
  }

  /** The round that is leaving counts first, so that the next knows which record it has to beat. */
  function nextRound(handover: Handover): Round {
    const { round } = scene.value;
    if (round) keepRecord(round, records);
    return createRound(handover, records.value);
  }

  return {
    scene,
    start: (wallMs) => begin(nextRound({ world: startWorld(options()) }), wallMs),
    pause(wallMs) {
      const { step, round } = scene.value;
      if (step !== 'playing' && step !== 'countdown') return;
      round.live.stop(wallMs);
      if (!endIfOver(round, wallMs)) enter({ step: 'paused', round, sinceMs: wallMs });
    },
    resume(wallMs) {
      const { step, round } = scene.value;
      if (step === 'paused') begin(round, wallMs);
    },
    quit: () => enter(READY),
    takeOver: (handover) => enter({ step: 'paused', round: nextRound(handover), sinceMs: -Infinity }),
    key(action, isDown, wallMs) {
      const { step, round } = scene.value;
      if (step !== 'playing') return;
      round.live.key(action, isDown, wallMs);
      endIfOver(round, wallMs);
    },
    frame(wallMs) {
      const now = scene.value;
      if (now.step === 'countdown') count(now.round, now.sinceMs, wallMs);
      if (now.step !== 'playing') return;
      now.round.live.frame(wallMs);
      endIfOver(now.round, wallMs);
    },
  };
}
