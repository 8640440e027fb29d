import { RULE_SETS, type RulesName } from '../engine/rules/rule-sets.ts';
import { type Command, isTaken, type Taken } from '../input/bindings.ts';
import { Pad, type PadEvent } from '../input/gamepads.ts';
import { listenTo } from '../input/listen.ts';
import { isInPlay, type Step } from '../session/steps.ts';
import { navigateByArrow } from './menu-navigation.ts';

/** Keys and taps that were meant for the game may still arrive for this long after it ends. */
const LATE_PRESS_MS = 600;

type Screen = { step: Exclude<Step, 'over'> } | { step: 'over'; sinceMs: number };

/** What the menus need of a page's screens. */
export interface Screens {
  readonly current: { readonly value: Screen };
  proceed(wallMs: number): void;
  quit(): void;
}

function focusedControl(): Element | null {
  return document.activeElement?.closest('a, button, input, select') ?? null;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function isLate(screen: Screen, wallMs: number): boolean {
  return screen.step === 'over' && wallMs - screen.sinceMs < LATE_PRESS_MS;
}

/** Which presses are the player's rather than the menus'. */
export function takenOn(screen: Screen, device: 'keys' | 'pad', wallMs: number): Taken {
  if (isInPlay(screen.step)) return 'all';
  if (isDialogOpen()) return [];
  if (device === 'keys' && isLate(screen, wallMs)) return 'all';
  // A direction is taken in a menu too, so that it can be charged before play begins.
  return focusedControl() ? ['pause', 'restart'] : ['pause', 'restart', 'left', 'right'];
}

function isMainButtonKey({ code, key }: KeyboardEvent, isReady: boolean, rules: RulesName): boolean {
  const control = focusedControl();
  // Space on a choice that is already made, or on a slider, has nothing else to do.
  if (control) return isReady && code === 'Space' && control.matches('.choice [aria-pressed=true], [type=range]');
  const starts = code === 'Space' || (RULE_SETS[rules].startsOnArrow && code.startsWith('Arrow'));
  return key === 'Enter' || (isReady && starts);
}

/** The menus hear a key before the player's seat does. Returns true to consume it, so that it does nothing else. */
export function onMenuKey(
  screens: Screens,
  rules: RulesName,
  isPractice: boolean,
  event: KeyboardEvent,
  command?: Command,
): boolean {
  const screen = screens.current.value;
  const taken = takenOn(screen, 'keys', event.timeStamp);
  if (taken === 'all' || isDialogOpen()) return false;
  if (event.key === 'Escape' && !event.repeat && screen.step === 'over' && !isPractice) {
    screens.quit();
  } else if (isMainButtonKey(event, screen.step === 'ready', rules)) {
    event.preventDefault();
    if (!event.repeat) screens.proceed(event.timeStamp);
  } else if (isTaken(taken, command)) {
    return false;
  } else if (!navigateByArrow(event) && !focusedControl() && event.code === 'Space') {
    event.preventDefault();
  }
  return true;
}

/** The same for a pad's buttons. */
export function onMenuButton(screens: Screens, event: PadEvent): boolean {
  const screen = screens.current.value;
  if (event.type !== 'button' || !event.isDown || isInPlay(screen.step) || isDialogOpen()) return false;
  if (isLate(screen, event.timeMs)) return event.button !== Pad.Select;
  const isMainButton = event.button === Pad.Start || (event.button === Pad.A && !focusedControl());
  if (isMainButton) screens.proceed(event.timeMs);
  return isMainButton;
}

/** Cancels the click of a finger that came down on the game just after it ended. */
export function ignoreLateTaps(screens: Screens): () => void {
  let isLateTap = false;
  function pointerdown({ pointerType, timeStamp, target }: PointerEvent): void {
    const isOverGame = (target as Element).closest('.hud') !== null;
    isLateTap = pointerType === 'touch' && isOverGame && isLate(screens.current.value, timeStamp);
  }
  function click(event: MouseEvent): void {
    if (!isLateTap || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return listenTo(window, { pointerdown, click }, { capture: true });
}
