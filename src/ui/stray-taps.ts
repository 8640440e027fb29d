import { listenTo } from '../input/listen.ts';

const CONTROLS = 'a, button, input, label, select';
/** A press this soon after the last, and this near it, is the second of a double. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = { touch: 48, mouse: 4 };

interface Press {
  event: PointerEvent;
  /** Those that could be pressed when the pointer went down. */
  controls: ReadonlySet<Element>;
}

function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  const distancePx = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const mostPx = DOUBLE_TAP_PX[second.pointerType === 'touch' ? 'touch' : 'mouse'];
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distancePx < mostPx;
}

let previous: Press | undefined;
let current: Press | undefined;

/** For a control that acts as the pointer goes down: whether it appeared between the two presses of a double. */
export function isStrayPress(event: PointerEvent): boolean {
  return !!previous && isDoubleTap(previous.event, event) && !previous.controls.has(event.currentTarget as Element);
}

/** Cancels a click on a control that appeared under the pointer during the press, or between the two of a double. */
export function ignoreStrayTaps(): () => void {
  function pointerdown(event: PointerEvent): void {
    const scope = document.querySelector('dialog[open]') ?? document;
    previous = current;
    current = { event, controls: new Set(scope.querySelectorAll(CONTROLS)) };
  }

  function click(event: MouseEvent): void {
    // A key, a pad or a script makes a click with no count.
    const control = event.detail > 0 && (event.target as Element).closest(CONTROLS);
    if (!control || !current) return;
    // A mouse counts its own clicks.
    const isTouch = current.event.pointerType === 'touch';
    const isDouble = previous && (event.detail > 1 || (isTouch && isDoubleTap(previous.event, current.event)));
    if ((isDouble ? previous : current)?.controls.has(control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  return listenTo(window, { pointerdown, click }, { capture: true });
}
