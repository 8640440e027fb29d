import { listenTo } from '../input/listen.ts';

function release({ detail, target }: MouseEvent): void {
  const control = (target as Element).closest<HTMLElement>('button, a');
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}

/**
 * Blurs a button that a pointer clicks, or Space would press it again instead of reaching the game.
 * It does so before the button acts, as a dialog that the button opens would restore the focus on closing.
 */
export function releasePointerFocus(): () => void {
  return listenTo(document, { click: release }, { capture: true });
}
