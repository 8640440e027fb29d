import {
  type Bindable,
  bindingsOf,
  commandOfButton,
  commandsFor,
  controlOfKey,
  isTool,
  type Tool,
} from '../../../input/bindings.ts';
import { commandsOfModifiers, isTyping } from '../../../input/keyboard.ts';
import { listenTo, stopAll } from '../../../input/listen.ts';
import { isDialogOpen } from '../../../ui/menu-keys.ts';
import type { App } from '../../app.ts';
import type { Practice } from './practice.ts';

const WITH_CONTROL: Record<string, Tool> = { Z: 'undo', Y: 'redo' };

/** Runs practice's tools by their bindings, and by Ctrl+Z and Ctrl+Y where the game leaves those alone. */
export function startShortcuts({ gamepads, settings }: App, practice: Practice): () => void {
  const bindings = () => bindingsOf(practice.state.value.world.options.rules, settings.value);

  function use(command: Bindable | undefined): boolean {
    if (!isTool(command) || isDialogOpen()) return false;
    practice[command]();
    return true;
  }

  function useByKey(event: KeyboardEvent, command: Bindable | undefined): void {
    if (event.defaultPrevented || isTyping(event) || (event.repeat && command !== 'undo' && command !== 'redo')) return;
    if (use(command)) event.preventDefault();
  }

  function onBoundKey(event: KeyboardEvent): void {
    const bound = bindings();
    const [command] = commandsFor(bound, controlOfKey(bound, event));
    if (!commandsOfModifiers(event, bound).includes(undefined)) useByKey(event, command);
  }

  function onEditingKey(event: KeyboardEvent): void {
    if (event.altKey || !(event.ctrlKey || event.metaKey)) return;
    const letter = event.key.toUpperCase();
    useByKey(event, WITH_CONTROL[event.shiftKey && letter === 'Z' ? 'Y' : letter]);
  }

  return stopAll(
    // The document hears a key before the game does, and the window after.
    listenTo(document, { keydown: onBoundKey }),
    listenTo(window, { keydown: onEditingKey }),
    gamepads.listen(
      (event) => event.type === 'button' && event.isDown && use(commandOfButton(bindings(), event.button)),
    ),
  );
}
