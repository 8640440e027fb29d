import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playText } from '../../../text/play.ts';
import { useLazy } from '../../use-lazy.ts';
import type { ScreenProps } from '../well-panel.tsx';

/** Opens the menu of drills. */
export function DrillsButton({ app, play }: ScreenProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const menu = useLazy(isOpen, () => import('./menu.tsx'));

  return (
    <>
      <button type="button" class="button open-drills" onClick={() => setOpen(true)}>
        {playText.value.drills}
      </button>
      {menu && <menu.DrillsMenu app={app} play={play} onClose={() => setOpen(false)} />}
    </>
  );
}
