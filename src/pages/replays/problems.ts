import { ReplayError, type ReplayFault } from '../../engine/replay/error.ts';
import { troubleOfDatabase } from '../../storage/replays/database.ts';
import type { Translated } from '../../ui/language.ts';
import { reportStorageTrouble } from '../../ui/storage-notice.ts';

const FRENCH_FAULTS: Record<ReplayFault, string> = {
  'not-replay': 'Ce n’est pas une partie de JF/So.',
  truncated: 'Le contenu est tronqué\u00a0: il s’arrête avant sa fin.',
  damaged: 'Le contenu est endommagé.',
  newer: 'Le contenu vient d’un JF/So plus récent.',
  'too-large': 'Le contenu dépasse les limites de taille ou de durée.',
};

/** The engine names the exact place in English only, so French gives the kind of fault before it. */
export function problemOf(error: unknown): Translated<string> {
  const { message } = error as Error;
  return { en: message, fr: error instanceof ReplayError ? `${FRENCH_FAULTS[error.fault]} (${message})` : message };
}

export function reportDatabaseError(error: unknown): void {
  reportStorageTrouble(troubleOfDatabase(error));
}
