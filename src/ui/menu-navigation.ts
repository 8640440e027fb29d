import { type Gamepads, Pad, type PadEvent } from '../input/gamepads.ts';
import { isTyping } from '../input/keyboard.ts';
import { listenTo, stopAll } from '../input/listen.ts';

type Direction = readonly [x: number, y: number];

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAD_ARROWS: Record<number, string> = {
  [Pad.Left]: 'ArrowLeft',
  [Pad.Right]: 'ArrowRight',
  [Pad.Up]: 'ArrowUp',
  [Pad.Down]: 'ArrowDown',
};
const CONTROLS = 'a[href], button:enabled, input:enabled, select:enabled, summary';
/** A control off to the side counts as this many times further away than one straight ahead. */
const ASIDE_COST = 3;

function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);
}

/** A hidden control refuses the focus, which would then be stuck beside it. */
function isShown(control: HTMLElement): boolean {
  return control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible';
}

function reachableControls(): HTMLElement[] {
  const scope = topDialog() ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && isShown(control) && !control.closest('[inert]'),
  );
}

function costOfMove(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const offsetX = (to.left + to.right - from.left - from.right) / 2;
  const offsetY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
  if (offsetX * x + offsetY * y <= 0 || ahead < -2) return Infinity;
  return ahead + Math.max(aside, 0) * ASIDE_COST + Math.hypot(offsetX, offsetY) / 100;
}

function moveFocus(direction: Direction): void {
  const controls = reachableControls();
  const from = controls.find((control) => control === document.activeElement)?.getBoundingClientRect();
  let best = from ? undefined : (controls.find((control) => control.matches('.primary')) ?? controls[0]);
  let leastCost = Infinity;
  for (const control of from ? controls : []) {
    const cost = costOfMove(from as DOMRect, control.getBoundingClientRect(), direction);
    if (cost < leastCost) [best, leastCost] = [control, cost];
  }
  best?.focus({ focusVisible: true } as FocusOptions);
}

/** Does for a pad what the arrow keys do by themselves to a slider, a number or a list. */
function adjust(control: Element | null, steps: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + steps + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.matches('[type=range], [type=number]')) {
    control.stepUp(steps);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function goBack(focused: Element): void {
  const init = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true };
  const isUnhandled = focused.dispatchEvent(new KeyboardEvent('keydown', init));
  focused.dispatchEvent(new KeyboardEvent('keyup', init));
  if (isUnhandled) topDialog()?.close();
}

function onPad(event: PadEvent): undefined {
  if (event.type !== 'button' || !event.isDown) return;
  const focused = document.activeElement ?? document.body;
  const direction = DIRECTIONS[PAD_ARROWS[event.button]];
  if (direction && !(direction[0] !== 0 && adjust(focused, direction[0]))) moveFocus(direction);
  else if (event.button === Pad.A && focused.matches(CONTROLS)) (focused as HTMLElement).click();
  else if (event.button === Pad.B) goBack(focused);
}

/** Moves the focus for an arrow key that no control needs. Returns whether it did. */
export function navigateByArrow(event: KeyboardEvent): boolean {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.defaultPrevented || event.altKey || event.metaKey || isTyping(event)) return false;
  const target = event.target as Element;
  if (target.matches?.(direction[0] === 0 ? 'select' : 'select, [type=range]')) return false;
  event.preventDefault();
  moveFocus(direction);
  return true;
}

/**
 * A pad's d-pad moves between controls on any page, A presses and B goes back. Arrows do so in a `.menu`,
 * except on a control marked `data-plays`, where they move a piece.
 */
export function startMenuNavigation(gamepads: Gamepads): () => void {
  return stopAll(
    gamepads.listen(onPad),
    listenTo(document, {
      keydown: (event) =>
        (event.target as Element).matches?.(':is(.menu, .menu *):not([data-plays])') && navigateByArrow(event),
    }),
  );
}
