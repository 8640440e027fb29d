import { listenTo } from '../input/listen.ts';
import { type Format, openSaved, type Saved } from '../storage/saved.ts';
import { reportStorageTrouble } from './storage-notice.ts';

/** Opens a stored value that reports its troubles to the user, and follows other tabs' changes. */
export function openShared<T>(format: Format<T>): Saved<T> {
  const saved = openSaved(format, reportStorageTrouble);
  listenTo(window, { storage: ({ key }) => key?.startsWith(format.key) && saved.reload() });
  return saved;
}
