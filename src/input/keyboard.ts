import {
  type Bindable,
  type Bindings,
  type Command,
  commandsFor,
  controlOfKey,
  gameCommand,
  isAction,
  isPadControl,
  isTaken,
  letterOfKey,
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

/** For each of Ctrl, Alt and Meta that is down, the command that it is a key of, if any. */
export function commandsOfModifiers(event: KeyboardEvent, bindings: Bindings): (Bindable | undefined)[] {
  return [event.ctrlKey && 'Control', event.altKey && 'Alt', event.metaKey && 'Meta']
    .filter((name) => name !== false)
    .map((name) => commandsFor(bindings, `${name}Left`)[0] ?? commandsFor(bindings, `${name}Right`)[0]);
}

/**
 * A key goes to one of three, in this order: the browser, `menuKey`, and `controls` if it is taken.
 * A modifier that is a key of the game in play makes no shortcut, so that R under a held Ctrl does not reload.
 */
export function startKeyboard(
  controls: Controls,
  bindings: () => Bindings,
  taken: (timeMs: number) => Taken,
  menuKey?: KeyListener,
): () => void {
  /** Its repeats are kept from the browser too, even if its press has paused the game. */
  let lastTakenCode = '';

  return listenTo(window, {
    keydown(event) {
      if (event.defaultPrevented || isTyping(event)) return;
      const bound = bindings();
      const command = gameCommand(commandsFor(bound, controlOfKey(bound, event))[0]);
      const modifiers = commandsOfModifiers(event, bound).map(gameCommand);
      if (!event.repeat) lastTakenCode = '';
      if (modifiers.length > 0) {
        if (event.code === lastTakenCode) event.preventDefault();
        if (modifiers.includes(undefined)) return;
        const isInPlay = modifiers.every((modifier) => isTaken(taken(event.timeStamp), modifier));
        if (isInPlay && /[A-Z]$/.test(letterOfKey(event))) event.preventDefault();
        if (!isInPlay && !(command && isAction(command))) return;
      }
      if (menuKey?.(event, command) || !isTaken(taken(event.timeStamp), command)) return;
      lastTakenCode = event.code;
      if (command || SCROLL_KEYS.test(event.code)) event.preventDefault();
      if (command && !event.repeat) controls.down(event.code, command, event.timeStamp);
    },
    keyup({ code, key, shiftKey, timeStamp }) {
      controls.up(code, timeStamp);
      // Windows reports one release for two Shift keys, and macOS none for a key let go under Command.
      if (key === 'Shift' && !shiftKey) controls.upAll(timeStamp, (control) => control.startsWith('Shift'));
      if (key === 'Meta') controls.upAll(timeStamp, (control) => !isPadControl(control));
    },
  });
}
