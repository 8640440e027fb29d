import { useLayoutEffect, useState } from 'preact/hooks';
import { loadLazily } from './lazy.ts';

/** A module that is fetched when it is first wanted. Null until then, and for good if that fails. */
export function useLazy<T extends object>(isWanted: boolean, load: () => Promise<T>): T | null {
  const [loaded, setLoaded] = useState<T | null>(null);
  useLayoutEffect(() => {
    if (isWanted) loadLazily(load).then(setLoaded);
  }, [isWanted]);
  return isWanted ? loaded : null;
}
