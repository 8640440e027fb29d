import type { StorageTrouble } from '../storage/saved.ts';
import { shellText } from '../text/shell.ts';
import { notifyOnce } from './notices.tsx';

/** Reports each kind of storage problem once a visit, however many stores have it. */
export function reportStorageTrouble(trouble: StorageTrouble): void {
  notifyOnce(`storage ${trouble}`, { text: () => shellText.value.storage[trouble] });
}
