import { bindingsOf, commandsFor, PAD_PREFIX } from '../../../input/bindings.ts';
import { isTyping } from '../../../input/keyboard.ts';
import { listenTo, stopAll } from '../../../input/listen.ts';
import type { App } from '../../app.ts';
import { isDialogOpen } from '../menu-keys.ts';
import type { Practice } from './practice.ts';

/** By printed letter, and by button of the standard mapping. One that is bound to a game command stays the game's. */
export const SHORTCUTS = {
  undo: { letter: 'U', button: 6 },
  redo: { letter: 'Y', button: 7 },
  askHint: { letter: 'H', button: 2 },
  toggleGravity: { letter: 'G', button: 11 },
} as const;

export type Tool = keyof typeof SHORTCUTS;

const TOOLS = Object.keys(SHORTCUTS) as Tool[];
const WITH_CONTROL: Record<string, Tool> = { Z: 'undo', Y: 'redo' };

export function startShortcuts({ gamepads, settings }: App, practice: Practice): () => void {
  function use(tool: Tool | undefined): boolean {
    if (!tool || isDialogOpen()) return false;
    practice[tool]();
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const letter = event.key.toUpperCase();
    const plain = TOOLS.find((name) => SHORTCUTS[name].letter === letter);
    const tool = event.ctrlKey || event.metaKey ? WITH_CONTROL[event.shiftKey && letter === 'Z' ? 'Y' : letter] : plain;
    if (!(event.repeat && tool === 'toggleGravity') && use(tool)) event.preventDefault();
  }

  return stopAll(
    listenTo(window, { keydown: onKey }),
    gamepads.listen((event) => {
      if (event.type !== 'button' || !event.isDown) return false;
      const bindings = bindingsOf(practice.state.value.world.options.rules, settings.value.bindings);
      const isBound = commandsFor(bindings, PAD_PREFIX + event.button).length > 0;
      return !isBound && use(TOOLS.find((name) => SHORTCUTS[name].button === event.button));
    }),
  );
}
