import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { language } from '../text/language.ts';
import { shellText } from '../text/shell.ts';
import { ICONS, Icon } from './icon.tsx';

const BRIEF_MS = 4000;
const MOST_SHOWN = 4;

type Wording = (() => string) | Readonly<Record<string, string>>;
const read = (text: Wording): string => (typeof text === 'function' ? text() : text[language.value]);

export interface Notice {
  /** Called in each render, so that the notice follows a change of language. */
  text: Wording;
  /** A brief notice confirms something, and leaves by itself. Any other is a problem, and stays. */
  brief?: boolean;
  action?: { label: Wording; run(): void };
}

const notices = signal<readonly Notice[]>([]);
const said = new Set<string>();

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Shows a notice, in place of any with the same text. Returns the way to take it down. */
export function notify(notice: Notice): () => void {
  notices.value = [...notices.value.filter(({ text }) => read(text) !== read(notice.text)), notice].slice(-MOST_SHOWN);
  if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
  return () => dismiss(notice);
}

/** Shows it only the first time that `topic` comes up in this visit. */
export function notifyOnce(topic: string, notice: Notice): void {
  if (!said.has(topic)) notify(notice);
  said.add(topic);
}

export function Notices(): JSX.Element {
  const shown = notices.value;
  const names = shellText.value;
  return (
    <div class="notices" aria-live="polite">
      {shown.map((notice) => (
        <div
          key={read(notice.text)}
          class={notice.brief ? 'notice' : 'notice problem'}
          role={notice.brief ? 'status' : 'alert'}
        >
          <p>{read(notice.text)}</p>
          {notice.action && (
            <button type="button" class="button" onClick={notice.action.run}>
              {read(notice.action.label)}
            </button>
          )}
          <button type="button" class="icon-button" aria-label={names.close} onClick={() => dismiss(notice)}>
            <Icon path={ICONS.close} />
          </button>
        </div>
      ))}
    </div>
  );
}
