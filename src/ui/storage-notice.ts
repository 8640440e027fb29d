import type { StorageTrouble } from '../storage/saved.ts';
import type { Translated } from './language.ts';
import { notifyOnce } from './notices.tsx';

const TEXT: Record<StorageTrouble, Translated<string>> = {
  blocked: {
    en: 'This browser’s storage is blocked. You can play, but nothing will be saved.',
    fr: 'Le stockage de ce navigateur est bloqué. Vous pouvez jouer, mais rien ne sera enregistré.',
  },
  full: {
    en: 'This browser’s storage is full. You can play, but new changes cannot be saved.',
    fr: 'Le stockage de ce navigateur est plein. Vous pouvez jouer, mais les changements ne seront pas enregistrés.',
  },
  unreadable: {
    en: 'Some saved data in this browser’s storage could not be read. It has been left untouched.',
    fr: 'Des données du stockage de ce navigateur sont illisibles. Elles sont laissées intactes.',
  },
  newer: {
    en: 'Some saved data in this browser’s storage comes from a newer JF/So. It has been left untouched.',
    fr: 'Des données du stockage de ce navigateur viennent d’un JF/So plus récent. Elles sont laissées intactes.',
  },
};

/** Says once a visit what is wrong with storage, however many stores run into it. */
export function reportStorageTrouble(trouble: StorageTrouble): void {
  notifyOnce(`storage ${trouble}`, { text: TEXT[trouble] });
}
