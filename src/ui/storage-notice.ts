import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { requestPersistence } from '../storage/persistence.ts';
import { storageTroubles } from '../storage/trouble.ts';
import { shellText } from '../text/shell.ts';
import { notify, notifyOnce } from './notices.tsx';

/** Says once a visit what is wrong with storage. Returns the way to stop. */
export function showStorageTroubles(): () => void {
  return storageTroubles.subscribe((troubles) => {
    for (const trouble of troubles) notifyOnce(`storage ${trouble}`, { text: () => shellText.value.storage[trouble] });
  });
}

/** A suggestion that is withdrawn sooner, as when an unfinished game comes back, has not been read. */
const NOTICED_MS = 1500;

const isBackupDue = signal(false);

/** Returns the way to withdraw the suggestion. An answer that comes after that waits for the next call. */
function protectStorage(): () => void {
  let dismiss: (() => void) | undefined;
  let shownAt = -Infinity;
  if (storageTroubles.peek().length === 0) {
    requestPersistence().then((answer) => {
      if (answer === 'refused') isBackupDue.value = true;
    });
  }
  const stop = isBackupDue.subscribe((isDue) => {
    if (!isDue) return;
    isBackupDue.value = false;
    shownAt = Date.now();
    dismiss = notify({ text: () => shellText.value.mayBeEvicted, calm: true });
  });
  return () => {
    stop();
    dismiss?.();
    if (Date.now() - shownAt < NOTICED_MS) isBackupDue.value = true;
  };
}

/**
 * Asks for persistent storage once there is something to keep, and suggests a backup if that is refused.
 * Only for a screen with no game under way.
 */
export function usePersistentStorage(hasData: boolean): void {
  useLayoutEffect(() => (hasData ? protectStorage() : undefined), [hasData]);
}
