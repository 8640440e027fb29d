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

const isBackupDue = signal(false);

function suggestBackup(): () => void {
  const isOnReplays = location.hash.startsWith('#/replays');
  const action = { label: () => shellText.value.pages.replays, run: () => location.assign('#/replays') };
  return notify({ text: () => shellText.value.mayBeEvicted, calm: true, action: isOnReplays ? undefined : action });
}

/** Returns the way to withdraw the suggestion. An answer that comes after that waits for the next call. */
function protectStorage(): () => void {
  let dismiss: (() => void) | undefined;
  if (storageTroubles.peek().length === 0) {
    requestPersistence().then((answer) => {
      if (answer === 'refused') isBackupDue.value = true;
    });
  }
  const stop = isBackupDue.subscribe((isDue) => {
    if (!isDue) return;
    isBackupDue.value = false;
    dismiss = suggestBackup();
  });
  return () => {
    stop();
    dismiss?.();
  };
}

/**
 * Asks for persistent storage once there is something to keep, and suggests a backup if that is refused.
 * Only for a screen with no game under way.
 */
export function usePersistentStorage(hasData: boolean): void {
  useLayoutEffect(() => (hasData ? protectStorage() : undefined), [hasData]);
}
