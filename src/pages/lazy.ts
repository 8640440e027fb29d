import { shellText } from '../text/shell.ts';
import { notify } from '../ui/notices.tsx';
import { reloadUpdated } from './offline.ts';

/** Resolves to null, having told the user, if the code cannot be fetched. */
export async function loadLazily<T>(load: () => Promise<T>): Promise<T | null> {
  try {
    return await load();
  } catch (error) {
    console.warn(error);
    // A browser remembers a failed import, so only a reload tries it again.
    notify({
      text: () => shellText.value.loadFailed,
      action: { label: () => shellText.value.reload, run: reloadUpdated },
    });
    return null;
  }
}
