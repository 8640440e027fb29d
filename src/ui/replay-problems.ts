import { ReplayError } from '../engine/replay/error.ts';
import { replaysText } from '../text/replays.ts';

export function problemOf(error: unknown): string {
  return error instanceof ReplayError ? replaysText.value.unreadable(error) : (error as Error).message;
}
