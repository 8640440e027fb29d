import { type ReadonlySignal, signal } from '@preact/signals';
import { COUNTDOWN_CUE, cueOf, GO_CUE } from '../audio/cues.ts';
import type { Sound } from '../audio/sound.ts';
import { type Round, winnerOf } from '../engine/match/round.ts';
import type { World } from '../engine/world.ts';
import { createRoundClient, type RoundClient } from '../online/round-client.ts';
import { REPORT_EVERY_MS, type Report, type RoundMessage } from '../online/round-messages.ts';
import type { Seat } from './seat.ts';
import type { Person } from './seat-person.ts';
import { COUNT_MS } from './steps.ts';

const COUNT_FROM = 3;
/** A key that a busy page hears later than this counts from then, as the server would refuse a much older one. */
const OLDEST_KEY_MS = 500;
/** After a frame this long, the next may outlast the server's patience, so keys are reported before it is drawn. */
const SLOW_FRAME_MS = 50;
/** A timer that has not run for this long is being kept waiting. */
const STARVED_MS = 3 * REPORT_EVERY_MS;
/** In a row, so that a page which is slow for another reason still shows the game. */
const MAX_UNDRAWN_FRAMES = 2;

export interface OnlineScreen {
  /** The room's number for the round. */
  readonly id: number;
  /**
   * Its worlds are the boards to show, and it has the events `sent` and `knockedOut`. A correction replaces it, and
   * so does the end, when it is the server's own round, for `saveMatch`.
   */
  readonly round: Round;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly step: 'countdown' | 'playing' | 'over';
  /** The countdown's number, and 0 after it. */
  readonly count: number;
}

/** A room's rounds, one after another. Nothing pauses it. */
export interface OnlineSession {
  /** Null before the first round. It stays after the end, until the next. */
  readonly current: ReadonlySignal<OnlineScreen | null>;
  receive(message: RoundMessage): void;
  /** Call it before each draw. With no frames, as in a hidden tab, messages and a timer keep the round going. */
  frame(wallMs: number): void;
  /**
   * Whether to leave this frame undrawn. Browsers put keys and frames before messages and timers, so a slow page whose
   * player keeps pressing would never hear the server.
   */
  isStarved(wallMs: number): boolean;
  /** For `GameView.draw`, as each board is shown at a time of its own. */
  timeOf(world: World): number;
  /** Reports any new keys now, as before the page unloads. */
  flush(): void;
  /** The unfinished round, for `saveMatch`. Null for a spectator, and when no round is in play. */
  playSoFar(): Round | null;
  stop(): void;
}

export interface OnlineEdges {
  person: Person;
  /** For the countdown and a win. */
  sound: Pick<Sound, 'play'>;
  send(report: Report): void;
  /** The server's clock less `performance.now()`. */
  clockOffsetMs(): number;
}

export function startOnlineSession({ person, sound, send, clockOffsetMs }: OnlineEdges): OnlineSession {
  const current = signal<OnlineScreen | null>(null);
  let client: RoundClient | null = null;
  let id = 0;
  /** The screen, if it is of this client. */
  let shown: OnlineScreen | null = null;
  let seated: Seat | null = null;
  let drawnAtMs = -Infinity;
  let timerAtMs = performance.now();
  let undrawnFrames = 0;

  function giveKeys({ timeAt }: RoundClient): void {
    if (seated?.world === person.world) return;
    seated?.start?.((wallMs) => timeAt(Math.max(wallMs, performance.now() - OLDEST_KEY_MS) + clockOffsetMs()));
  }

  function playCue({ round, seat, step }: OnlineScreen): void {
    const from = shown?.step;
    if (step === 'countdown') sound.play(COUNTDOWN_CUE);
    else if (step === 'playing' && from === 'countdown') sound.play(GO_CUE);
    else if (step === 'over' && from === 'playing' && seat !== null && winnerOf(round) === seat) {
      sound.play(cueOf({ type: 'ended', phase: 'finished' }));
    }
  }

  function frame(wallMs: number): void {
    if (!client) return;
    const nowMs = wallMs + clockOffsetMs();
    const timeMs = client.timeAt(nowMs);
    const { round, seat } = client;
    if (round !== shown?.round) {
      seated?.stop?.();
      seated = seat === null || round.state.isFinal ? null : person.seatAt(round.worlds[seat]);
    }
    // The countdown's keys count from time 0. Any other board is first brought up to date.
    if (timeMs >= 0 && timeMs < OLDEST_KEY_MS) giveKeys(client);
    client.update(nowMs);
    if (timeMs >= 0) giveKeys(client);

    // A frame's time is a little older than a message's, and must not turn the countdown back.
    const most = round.state.isFinal ? 0 : (shown?.count ?? COUNT_FROM);
    const count = Math.min(Math.max(Math.ceil(-timeMs / COUNT_MS), 0), most);
    if (round === shown?.round && count === shown.count) return;
    const step = round.state.isFinal ? 'over' : count > 0 ? 'countdown' : 'playing';
    const screen: OnlineScreen = { id, round, seat, step, count };
    playCue(screen);
    current.value = shown = screen;
  }

  const timer = setInterval(() => {
    timerAtMs = performance.now();
    frame(timerAtMs);
  }, REPORT_EVERY_MS);

  return {
    current,
    frame(wallMs) {
      frame(wallMs);
      if (wallMs - drawnAtMs > SLOW_FRAME_MS) client?.flush();
      drawnAtMs = wallMs;
    },
    isStarved(wallMs) {
      const isWaiting = seated !== null && wallMs - timerAtMs > STARVED_MS && undrawnFrames < MAX_UNDRAWN_FRAMES;
      undrawnFrames = isWaiting ? undrawnFrames + 1 : 0;
      return isWaiting;
    },
    flush: () => client?.flush(),
    playSoFar: () => (client && seated ? client.playSoFar() : null),
    receive(message) {
      const wallMs = performance.now();
      if (message.type === 'start') {
        client = createRoundClient(message, send);
        id = message.round;
        shown = null;
      } else client?.receive(message, wallMs + clockOffsetMs());
      frame(wallMs);
    },
    timeOf: (world) => client?.timesMs[client.round.worlds.indexOf(world)] ?? world.state.timeMs,
    stop() {
      clearInterval(timer);
      seated?.stop?.();
      client = seated = null;
    },
  };
}
