import { listenTo } from '../input/listen.ts';

function release({ detail, target }: MouseEvent): void {
  const control = (target as Element).closest<HTMLElement>('button, a');
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}

/**
 * For a page that Space drives: a button clicked by a pointer would keep the focus, and take that key.
 * It lets go before the button acts, or a dialog that the button opens would hand the focus back.
 */
export function releasePointerFocus(): () => void {
  return listenTo(document, { click: release }, { capture: true });
}
