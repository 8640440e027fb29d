import { computed } from '@preact/signals';
import { canMove } from '../engine/falling.ts';
import type { RulesName } from '../engine/rules/rule-sets.ts';
import { pieceOf, tallyOf } from '../engine/world.ts';
import { type Bindings, bindingsOf, type Taken } from '../input/bindings.ts';
import { type KeyListener, startKeyboard } from '../input/keyboard.ts';
import { stopAll } from '../input/listen.ts';
import { createPadControls } from '../input/pad-controls.ts';
import { startTouch, type TouchedPiece } from '../input/touch.ts';
import type { GameView } from './game-view.ts';
import type { Person } from './seat-person.ts';
import type { Services } from './services.ts';

export interface DeviceOptions {
  /** Whose bindings apply. */
  rules(): RulesName;
  /** In place of those of the settings. */
  bindings?(): Bindings;
  /** Which presses are the person's at this timestamp. It only reads state. */
  taken(device: 'keys' | 'pad', wallMs: number): Taken;
  /** Hears each key before the person does. */
  menuKey?: KeyListener;
  /** The index of their pad. With none, every pad is theirs. */
  pad?: number;
}

/** Gives a person the keyboard and a pad. Start it before the page's own frame listener, so a press shows at once. */
export function startDevices(services: Services, { controls }: Person, options: DeviceOptions): () => void {
  // Worked out once for each change of the settings, and not for each key.
  const byRules = computed(() => ({ settings: services.settings.value, known: {} as Record<string, Bindings> }));
  function bindings(): Bindings {
    if (options.bindings) return options.bindings();
    const { settings, known } = byRules.value;
    known[options.rules()] ??= bindingsOf(options.rules(), settings);
    return known[options.rules()];
  }
  const pad = createPadControls(
    controls,
    bindings,
    (wallMs) => options.taken('pad', wallMs),
    () => services.settings.value.rollGuard ?? true,
  );
  return stopAll(
    startKeyboard(controls, bindings, (wallMs) => options.taken('keys', wallMs), options.menuKey),
    services.gamepads.listen(pad.handle, options.pad),
    services.frames.add(pad.update),
    // A key let go while the window has no focus sends no event.
    services.onInterruption((cause) => cause === 'away' && controls.upAll(performance.now())),
  );
}

/** Gives a person the touches on `surface`, where `view` shows their board. */
export function startGestures(surface: HTMLElement, view: GameView, person: Person): () => void {
  function piece(): TouchedPiece | null {
    const { world } = person;
    return (
      world && {
        index: tallyOf(world).pieces + tallyOf(world).retries,
        canFall: canMove(world, pieceOf(world), 1, 0),
        actions: world.rules.actions,
      }
    );
  }

  return startTouch(surface, person.controls, piece, () => {
    const arranged = view.arrangement.value;
    return arranged ? arranged.layout.well.cellPx / arranged.density : 0;
  });
}
