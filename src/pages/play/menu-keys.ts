import { RULE_SETS, type RulesName } from '../../engine/rules/rule-sets.ts';
import type { Command } from '../../input/bindings.ts';
import { Pad, type PadEvent } from '../../input/gamepads.ts';
import { navigateByArrow } from '../../ui/menu-navigation.ts';
import type { Flow } from './flow.ts';

/** Keys that were meant for the game may still arrive for this long after it ends. */
const AFTERMATH_MS = 600;

/** Shares keys and pad buttons between the game and the screens around it. */
export interface MenuKeys {
  /** Whether the game takes this press. A pad's has no event. */
  takes(command: Command | undefined, event?: KeyboardEvent): boolean;
  onPad(event: PadEvent): boolean;
}

function focusedControl(): Element | null {
  return document.activeElement?.closest('a, button, input, select') ?? null;
}

function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function createMenuKeys(flow: Flow, rules: () => RulesName, isPractising: () => boolean): MenuKeys {
  function isAftermath(timeMs: number): boolean {
    const scene = flow.scene.value;
    return scene.step === 'over' && timeMs - scene.sinceMs < AFTERMATH_MS;
  }

  function isInGame(): boolean {
    const { step } = flow.scene.value;
    return step === 'playing' || step === 'countdown';
  }

  /** What the screen's main button does. */
  function proceed(timeMs: number): void {
    if (flow.scene.value.step === 'paused') flow.resume(timeMs);
    else flow.start(timeMs);
  }

  function proceeds({ code, key }: KeyboardEvent): boolean {
    const control = focusedControl();
    const isReady = flow.scene.value.step === 'ready';
    // Space on a choice that is already made has nothing else to do.
    if (control) return isReady && code === 'Space' && control.matches('.choice [aria-pressed=true]');
    return (
      key === 'Enter' ||
      (isReady && (code === 'Space' || (RULE_SETS[rules()].startsOnArrow && code.startsWith('Arrow'))))
    );
  }

  return {
    takes(command, event) {
      if (isInGame()) return true;
      if (isDialogOpen()) return false;
      if (event && isAftermath(event.timeStamp)) return true;
      if (event?.key === 'Escape' && !event.repeat && flow.scene.value.step === 'over' && !isPractising()) {
        flow.quit();
        return false;
      }
      if (event && proceeds(event)) {
        // The key never reaches the game's controls, so it does nothing else, even while held.
        event.preventDefault();
        if (!event.repeat) proceed(event.timeStamp);
        return false;
      }
      const isFocusFree = focusedControl() === null;
      // A direction is followed here too, so that it can be charged before play begins.
      if (command === 'left' || command === 'right') {
        if (isFocusFree) return true;
      } else if (command === 'pause' || command === 'restart') {
        return true;
      }
      if (event && !navigateByArrow(event) && isFocusFree && event.code === 'Space') event.preventDefault();
      return false;
    },
    onPad(event) {
      if (event.type !== 'button' || !event.isDown || isInGame() || isDialogOpen()) return false;
      if (isAftermath(event.timeMs)) return event.button !== Pad.Select;
      const isProceeding = event.button === Pad.Start || (event.button === Pad.A && !focusedControl());
      if (isProceeding) proceed(event.timeMs);
      return isProceeding;
    },
  };
}
