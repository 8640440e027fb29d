import { notify } from '../ui/notices.tsx';
import { reloadUpdated } from './offline.ts';

const FAILED = {
  en: 'That part of JF/So could not be loaded. Check the connection, then reload.',
  fr: 'Cette partie de JF/So n’a pas pu être chargée. Vérifiez la connexion, puis rechargez.',
};

/** Resolves to null, having told the user, if the code cannot be fetched. */
export async function loadLazily<T>(load: () => Promise<T>): Promise<T | null> {
  try {
    return await load();
  } catch (error) {
    console.warn(error);
    // A browser remembers a failed import, so only a reload tries it again.
    notify({ text: FAILED, action: { label: { en: 'Reload', fr: 'Recharger' }, run: reloadUpdated } });
    return null;
  }
}
