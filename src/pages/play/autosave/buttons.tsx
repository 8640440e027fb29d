import type { JSX } from 'preact';
import { playText } from '../../../text/play.ts';
import type { Keeping } from './autosave.ts';

export function ResumeButton({ keeping }: { keeping: Keeping }): JSX.Element | null {
  const resume = keeping.offer.value;
  return (
    resume && (
      <button type="button" class="button" onClick={resume}>
        {playText.value.resume}
      </button>
    )
  );
}

export function WatchLink({ keeping }: { keeping: Keeping }): JSX.Element {
  return (
    <a class="button" href={`#/replays/${keeping.gameId()}`}>
      {playText.value.watch}
    </a>
  );
}
