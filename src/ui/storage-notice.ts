import type { StorageTrouble } from '../storage/saved.ts';
import { shellText } from '../text/shell.ts';
import { notifyOnce } from './notices.tsx';

/** Says once a visit what is wrong with storage, however many stores run into it. */
export function reportStorageTrouble(trouble: StorageTrouble): void {
  notifyOnce(`storage ${trouble}`, { text: () => shellText.value.storage[trouble] });
}
