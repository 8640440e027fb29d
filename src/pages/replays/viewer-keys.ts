import { Pad, type PadEvent } from '../../input/gamepads.ts';
import { listenTo, stopAll } from '../../input/listen.ts';
import type { Services } from '../../session/services.ts';
import { type ReplayPlayer, SPEEDS } from './replay-player.ts';

const JUMP_MS = 10_000;

type Order = 'toggle' | 'previous' | 'next' | 'slower' | 'faster' | 'rewind' | 'forward' | 'start' | 'end' | 'leave';

const KEYS: Record<string, Order> = {
  ' ': 'toggle',
  p: 'toggle',
  arrowleft: 'previous',
  arrowright: 'next',
  arrowdown: 'slower',
  arrowup: 'faster',
  pageup: 'rewind',
  pagedown: 'forward',
  home: 'start',
  end: 'end',
  escape: 'leave',
};
const SHIFTED_KEYS: Record<string, Order> = { arrowleft: 'rewind', arrowright: 'forward' };
/** The shoulders, the triggers and Start. The d-pad, A and B work the page's controls, as everywhere. */
const BUTTONS: Record<number, Order> = { 4: 'previous', 5: 'next', 6: 'rewind', 7: 'forward', 9: 'toggle' };
const SEEK_BAR_BUTTONS: Record<number, Order> = { [Pad.Left]: 'rewind', [Pad.Right]: 'forward', [Pad.A]: 'toggle' };

/** Works the player from the keyboard and the pads. Returns the way to stop. */
export function startViewerKeys({ gamepads, onInterruption }: Services, player: ReplayPlayer): () => void {
  const shiftSpeed = (steps: number): void => {
    const { speed } = player.state.value;
    player.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);
  };
  const orders: Record<Order, () => void> = {
    toggle: () => player.setPlaying(!player.state.value.isPlaying),
    previous: () => player.step(-1),
    next: () => player.step(1),
    slower: () => shiftSpeed(-1),
    faster: () => shiftSpeed(1),
    rewind: () => player.seekTo(player.timeMs() - JUMP_MS),
    forward: () => player.seekTo(player.timeMs() + JUMP_MS),
    start: () => player.seekTo(0),
    end: () => player.seekTo(Infinity),
    leave: () => location.assign('#/replays'),
  };

  function onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const order = (event.shiftKey && SHIFTED_KEYS[key]) || KEYS[key];
    const control = (event.target as Element).closest?.('button, select');
    const isControls = control && (key === ' ' || (control.matches('select') && /^arrow(up|down)/.test(key)));
    if (!order || isControls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || order !== 'toggle') orders[order]();
  }

  function onPad(event: PadEvent): boolean {
    if (event.type !== 'button' || !event.isDown) return false;
    const isOnSeekBar = document.activeElement?.matches('[type=range]');
    const order = (isOnSeekBar && SEEK_BAR_BUTTONS[event.button]) || BUTTONS[event.button];
    if (order) orders[order]();
    return Boolean(order);
  }

  return stopAll(
    listenTo(window, { keydown: onKey }),
    gamepads.listen(onPad),
    // A replay may well be watched in a window that has no focus.
    onInterruption((cause) => (cause === 'context' || cause === 'error') && player.setPlaying(false)),
  );
}
