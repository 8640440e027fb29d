import { listenTo } from '../../../input/listen.ts';

const DOUBLE_CLICK_MS = 500;
/** How far the second press may be from the first. */
const SLOP_PX = { mouse: 4, touch: 16 };

/** For a button that gives way to another control, which the second half of a double click would press. */
export function ignoreSecondClick(first: MouseEvent): void {
  // A key or a pad makes a click with no place.
  if (first.detail === 0) return;

  function swallow(event: Event): void {
    event.stopPropagation();
    event.preventDefault();
  }

  function onPress(event: PointerEvent): void {
    const distancePx = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (distancePx <= SLOP_PX[event.pointerType === 'touch' ? 'touch' : 'mouse']) swallow(event);
    else stop();
  }

  const stop = listenTo(
    window,
    { pointerdown: onPress, click: (event) => event.detail > 0 && swallow(event) },
    { capture: true },
  );
  setTimeout(stop, DOUBLE_CLICK_MS);
}
