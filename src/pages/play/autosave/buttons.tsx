import type { JSX } from 'preact';
import { useText } from '../../../ui/language.ts';
import type { Keeping } from './autosave.ts';

const TEXT = {
  en: { resume: 'Resume game', watch: 'Replay' },
  fr: { resume: 'Reprendre', watch: 'Revoir' },
};

export function ResumeButton({ keeping }: { keeping: Keeping }): JSX.Element | null {
  const resume = keeping.offer.value;
  const text = useText(TEXT);
  return (
    resume && (
      <button type="button" class="button" onClick={resume}>
        {text.resume}
      </button>
    )
  );
}

export function WatchLink({ keeping }: { keeping: Keeping }): JSX.Element {
  return (
    <a class="button" href={`#/replays/${keeping.gameId()}`}>
      {useText(TEXT).watch}
    </a>
  );
}
