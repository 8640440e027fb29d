import { storageTroubles } from '../storage/trouble.ts';
import { shellText } from '../text/shell.ts';
import { notifyOnce } from './notices.tsx';

/** Says once a visit what is wrong with storage. Returns the way to stop. */
export function showStorageTroubles(): () => void {
  return storageTroubles.subscribe((troubles) => {
    for (const trouble of troubles) notifyOnce(`storage ${trouble}`, { text: () => shellText.value.storage[trouble] });
  });
}
