import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shellText } from '../text/shell.ts';
import { ICONS, IconButton } from './icon.tsx';

const BRIEF_MS = 4000;
const MOST_SHOWN = 4;

export interface Notice {
  /** Called in each render, so that the notice follows a change of language. */
  text(): string;
  /** A brief notice confirms something, and is dismissed after a few seconds. Any other is a problem, and stays. */
  brief?: boolean;
  /** It stays, but is no problem. */
  calm?: boolean;
  action?: { label(): string; run(): void };
}

const notices = signal<readonly Notice[]>([]);
const notifiedTopics = new Set<string>();

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Shows a notice, in place of any with the same text. Returns the way to dismiss it. */
export function notify(notice: Notice): () => void {
  notices.value = [...notices.value.filter(({ text }) => text() !== notice.text()), notice].slice(-MOST_SHOWN);
  if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
  return () => dismiss(notice);
}

/** Shows it only the first time that `topic` comes up in this visit. */
export function notifyOnce(topic: string, notice: Notice): void {
  if (!notifiedTopics.has(topic)) notify(notice);
  notifiedTopics.add(topic);
}

export function Notices(): JSX.Element {
  const { close } = shellText.value;
  return (
    <div class="notices stack" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text()}
          class={notice.brief || notice.calm ? 'notice inline' : 'notice inline problem'}
          role={notice.brief || notice.calm ? 'status' : 'alert'}
        >
          <p>{notice.text()}</p>
          {notice.action && (
            <button type="button" class="button" onClick={notice.action.run}>
              {notice.action.label()}
            </button>
          )}
          <IconButton label={close} path={ICONS.close} hasTooltip={false} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
