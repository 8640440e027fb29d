import { listenTo } from '../../../input/listen.ts';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 12;

/** For a button that gives way to another control, which the second half of a double click would press. */
export function ignoreSecondClick(first: MouseEvent): void {
  function ignore(event: MouseEvent): void {
    const distancePx = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (event.timeStamp - first.timeStamp > DOUBLE_CLICK_MS || distancePx > DOUBLE_CLICK_PX) {
      stop();
      return;
    }
    event.stopPropagation();
    event.preventDefault();
  }
  // A key or a pad makes a click with no place.
  if (first.detail === 0) return;
  const stop = listenTo(window, { pointerdown: ignore, click: ignore }, { capture: true });
}
