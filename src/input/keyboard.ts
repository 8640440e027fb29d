import {
  type Bindings,
  type Command,
  commandsFor,
  controlOfKey,
  isAction,
  isTaken,
  PAD_PREFIX,
  type Taken,
} from './bindings.ts';
import type { Controls } from './controls.ts';
import { listenTo } from './listen.ts';

const SCROLL_KEYS = /^(Arrow|Space$)/;

/** Returns true to consume the key. */
export type KeyListener = (event: KeyboardEvent, command: Command | undefined) => boolean;

export function isTyping({ target }: Event): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])');
}

/** A modifier that is itself a game key must not swallow the other game keys; P and R stay the browser's. */
function isShortcut(event: KeyboardEvent, bindings: Bindings, command: Command | undefined): boolean {
  const isBound = (name: string): boolean =>
    ['Left', 'Right'].some((side) => commandsFor(bindings, name + side).length > 0);
  const modifiers = [event.ctrlKey && 'Control', event.altKey && 'Alt', event.metaKey && 'Meta'].filter(
    (name) => name !== false,
  );
  if (modifiers.length === 0) return false;
  return !command || !isAction(command) || !modifiers.every(isBound);
}

/** A key goes to one of three, in this order: the browser, `menuKey`, and `controls` if it is taken. */
export function startKeyboard(
  controls: Controls,
  bindings: () => Bindings,
  taken: (timeMs: number) => Taken,
  menuKey?: KeyListener,
): () => void {
  return listenTo(window, {
    keydown(event) {
      if (event.defaultPrevented || isTyping(event)) return;
      const bound = bindings();
      const [command] = commandsFor(bound, controlOfKey(bound, event));
      if (isShortcut(event, bound, command) || menuKey?.(event, command)) return;
      if (!isTaken(taken(event.timeStamp), command)) return;
      if (command || SCROLL_KEYS.test(event.code)) event.preventDefault();
      if (command && !event.repeat) controls.down(event.code, command, event.timeStamp);
    },
    keyup({ code, key, shiftKey, timeStamp }) {
      controls.up(code, timeStamp);
      // Windows reports one release for two Shift keys, and macOS none for a key let go under Command.
      if (key === 'Shift' && !shiftKey) controls.upAll(timeStamp, (control) => control.startsWith('Shift'));
      if (key === 'Meta') controls.upAll(timeStamp, (control) => !control.startsWith(PAD_PREFIX));
    },
  });
}
