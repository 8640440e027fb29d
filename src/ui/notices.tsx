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
  /** Tells apart notices that read the same but act on different things. */
  id?: string;
}

const notices = signal<readonly Notice[]>([]);
const notifiedTopics = new Set<string>();
/** The ids of the open modal dialogs, topmost last. */
const dialogs = signal<readonly string[]>([]);

const keyOf = ({ id, text }: Notice): string => id ?? text();

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Shows a notice, in place of any with the same id or text. Returns the way to dismiss it. */
export function notify(notice: Notice): () => void {
  notices.value = [...notices.value.filter((other) => keyOf(other) !== keyOf(notice)), notice];
  if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
  return () => dismiss(notice);
}

/** Shows it only the first time that `topic` comes up in this visit. */
export function notifyOnce(topic: string, notice: Notice): void {
  if (!notifiedTopics.has(topic)) notify(notice);
  notifiedTopics.add(topic);
}

/** A modal dialog makes all outside it inert, so the notices move into it. Returns the way to move them back. */
export function showNoticesIn(dialogId: string): () => void {
  dialogs.value = [...dialogs.value, dialogId];
  return () => (dialogs.value = dialogs.value.filter((other) => other !== dialogId));
}

/** The newest few. Older ones come back as those are dismissed. */
export function Notices({ dialogId }: { dialogId?: string }): JSX.Element {
  const { close } = shellText.value;
  const shown = dialogs.value.at(-1) === dialogId ? notices.value.slice(-MOST_SHOWN) : [];
  return (
    <div class="notices stack" aria-live="polite">
      {shown.map((notice) => (
        <div
          key={keyOf(notice)}
          class={notice.brief || notice.calm ? 'notice inline' : 'notice inline problem'}
          role={notice.brief || notice.calm ? 'status' : 'alert'}
        >
          <p>{notice.text()}</p>
          <div class="inline">
            {notice.action && (
              <button type="button" class="button" onClick={notice.action.run}>
                {notice.action.label()}
              </button>
            )}
            <IconButton label={close} path={ICONS.close} hasTooltip={false} onClick={() => dismiss(notice)} />
          </div>
        </div>
      ))}
    </div>
  );
}
