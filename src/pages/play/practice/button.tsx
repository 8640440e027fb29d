import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playText } from '../../../text/play.ts';
import type { App } from '../../app.ts';
import { loadLazily } from '../../lazy.ts';
import type { Play } from '../play.ts';

/** Turns the game on screen into practice, or from the ready screen begins one. */
export function PracticeButton({ app, play }: { app: App; play: Play }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);

  async function open(): Promise<void> {
    // While it loads, the player may go on, or leave the page.
    (await loadLazily(() => import('./open.tsx')))?.openPractice(app, play, () => button.current !== null);
  }

  useLayoutEffect(() => {
    if (play.autosave.awaitsPractice()) open();
  }, [play]);

  return (
    <button ref={button} type="button" class="button" onClick={open}>
      {playText.value.practice}
    </button>
  );
}
