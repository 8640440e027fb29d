import { signal } from '@preact/signals';

export type StorageTrouble = 'blocked' | 'full' | 'unreadable' | 'newer';

/** Each kind that has come up in this visit, once and in order. The shell shows them. */
export const storageTroubles = signal<readonly StorageTrouble[]>([]);

export function reportStorageTrouble(trouble: StorageTrouble): void {
  if (!storageTroubles.peek().includes(trouble)) storageTroubles.value = [...storageTroubles.peek(), trouble];
}

export function troubleOfWriting(error: unknown): StorageTrouble {
  return (error as DOMException | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}
