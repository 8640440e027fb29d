import type { Action } from '../engine/actions.ts';
import type { RulesName } from '../engine/rules/rule-sets.ts';
import type { World } from '../engine/world.ts';
import { type Bindings, bindingsOf, type Command, isAction } from '../input/bindings.ts';
import { type CommandListener, type Controls, createControls } from '../input/controls.ts';
import { startKeyboard } from '../input/keyboard.ts';
import { stopAll } from '../input/listen.ts';
import { createPadControls } from '../input/pad-controls.ts';
import { startTouch } from '../input/touch.ts';
import type { GameView } from './game-view.ts';
import type { Services } from './services.ts';

export interface PlayerOptions {
  /** Where touches play. */
  surface: HTMLElement;
  view: GameView;
  /** Whose bindings apply. */
  rules(): RulesName;
  /** The game that touches now play, if any. */
  touched(): World | null;
  /** Whether the game takes a press, rather than leave it to the menus. A pad's press has no event. */
  takes(command: Command | undefined, event?: KeyboardEvent): boolean;
  onCommand: CommandListener;
}

/** The person at the keyboard, pad and screen. */
export interface Player {
  readonly controls: Controls;
  /** The actions that are down, oldest first. */
  heldActions(): Action[];
  stop(): void;
}

/** Start it before the page adds its own frame listener, so that a pad's press shows in the same frame. */
export function startPlayer(services: Services, options: PlayerOptions): Player {
  const controls = createControls(options.onCommand);
  const bindings = (): Bindings => bindingsOf(options.rules(), services.settings.value.bindings);
  const pad = createPadControls(controls, bindings, options.takes);

  function cellCssPx(): number {
    const arranged = options.view.arrangement.value;
    return arranged ? arranged.layout.well.cellPx / arranged.density : 0;
  }

  return {
    controls,
    heldActions: () => controls.held().filter(isAction),
    stop: stopAll(
      startKeyboard(controls, { bindings, takes: options.takes }),
      startTouch(options.surface, controls, { world: options.touched, cellCssPx }),
      services.gamepads.listen(pad.handle),
      services.frames.add(pad.update),
      // A key let go while the window has no focus sends no event.
      services.onInterruption((cause) => cause === 'away' && controls.upAll(performance.now())),
    ),
  };
}
