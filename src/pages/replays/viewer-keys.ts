import { Pad, type PadEvent } from '../../input/gamepads.ts';
import { listenTo, stopAll } from '../../input/listen.ts';
import { type ReplayPlayer, SPEEDS } from '../../session/replay-player.ts';
import type { Services } from '../../session/services.ts';
import type { Review } from './review/review.ts';

const JUMP_MS = 10_000;

type Command = (player: ReplayPlayer, review: Review) => void;

const toggle: Command = (player) => player.setPlaying(!player.state.value.isPlaying);
const previous: Command = (player) => player.step(-1);
const next: Command = (player) => player.step(1);
const rewind: Command = (player) => player.seekTo(player.timeMs() - JUMP_MS);
const forward: Command = (player) => player.seekTo(player.timeMs() + JUMP_MS);
const previousMark: Command = (_, review) => review.go(-1);
const nextMark: Command = (_, review) => review.go(1);

function shiftSpeed(player: ReplayPlayer, steps: number): void {
  const { speed } = player.state.value;
  player.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);
}

const KEYS: Record<string, Command> = {
  ' ': toggle,
  p: toggle,
  n: nextMark,
  arrowleft: previous,
  arrowright: next,
  arrowdown: (player) => shiftSpeed(player, -1),
  arrowup: (player) => shiftSpeed(player, 1),
  pageup: rewind,
  pagedown: forward,
  home: (player) => player.seekTo(0),
  end: (player) => player.seekTo(Infinity),
  escape: () => location.assign('#/replays'),
};
const SHIFTED_KEYS: Record<string, Command> = { arrowleft: rewind, arrowright: forward, n: previousMark };
/** X, Y, the shoulders, the triggers and Start. The d-pad, A and B work the page's controls, as everywhere. */
const BUTTONS: Record<number, Command> = {
  2: previousMark,
  3: nextMark,
  4: previous,
  5: next,
  6: rewind,
  7: forward,
  9: toggle,
};
const SEEK_BAR_BUTTONS: Record<number, Command> = { [Pad.Left]: rewind, [Pad.Right]: forward, [Pad.A]: toggle };

/** Controls the player from the keyboard and the pads. Returns the way to stop. */
export function startViewerKeys(
  { gamepads, onInterruption }: Services,
  player: ReplayPlayer,
  review: Review,
): () => void {
  function onKey(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const key = event.key.toLowerCase();
    const command = (event.shiftKey && SHIFTED_KEYS[key]) || KEYS[key];
    const control = (event.target as Element).closest?.('button, select');
    const isForControl = control && (key === ' ' || (control.matches('select') && /^arrow(up|down)/.test(key)));
    if (!command || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || command !== toggle) command(player, review);
  }

  function onPad(event: PadEvent): boolean {
    if (event.type !== 'button' || !event.isDown || document.querySelector('dialog[open]')) return false;
    const isOnSeekBar = document.activeElement?.matches('[type=range]');
    const command = (isOnSeekBar && SEEK_BAR_BUTTONS[event.button]) || BUTTONS[event.button];
    command?.(player, review);
    return Boolean(command);
  }

  return stopAll(
    listenTo(window, { keydown: onKey }),
    gamepads.listen(onPad),
    // A replay may well be watched in a window that has no focus.
    onInterruption((cause) => (cause === 'context' || cause === 'error') && player.setPlaying(false)),
  );
}
