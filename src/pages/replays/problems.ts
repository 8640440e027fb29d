import { ReplayError } from '../../engine/replay/error.ts';
import { troubleOfDatabase } from '../../storage/replays/database.ts';
import { replaysText } from '../../text/replays.ts';
import { reportStorageTrouble } from '../../ui/storage-notice.ts';

export function problemOf(error: unknown): string {
  return error instanceof ReplayError ? replaysText.value.unreadable(error) : (error as Error).message;
}

export function reportDatabaseError(error: unknown): void {
  reportStorageTrouble(troubleOfDatabase(error));
}
