import { openShared } from '../../ui/open-shared.ts';
import type { Format, Saved } from '../saved.ts';
import { DRAFTS_FORMAT, SAVED_LOOKS_FORMAT } from './collections.ts';
import { SHADER_FAILURES_FORMAT } from './shader-failures.ts';

/** Each is opened once a tab, so that what storage refuses lives on in memory from page to page. */
function onFirstUse<T>(format: Format<T>): () => Saved<T> {
  let saved: Saved<T> | undefined;
  return () => (saved ??= openShared(format));
}

export const savedLooks = onFirstUse(SAVED_LOOKS_FORMAT);
export const savedDrafts = onFirstUse(DRAFTS_FORMAT);
export const savedFailures = onFirstUse(SHADER_FAILURES_FORMAT);
