import { openShared, type Saved, type SavedFormat } from '../saved.ts';
import { DRAFTS_FORMAT, SAVED_LOOKS_FORMAT } from './collections.ts';
import { SHADER_FAILURES_FORMAT } from './shader-failures.ts';

/** Each is opened once a tab, so that a change that could not be stored stays in memory from page to page. */
function onFirstUse<T>(format: SavedFormat<T>): () => Saved<T> {
  let saved: Saved<T> | undefined;
  return () => (saved ??= openShared(format));
}

export const savedLooks = onFirstUse(SAVED_LOOKS_FORMAT);
export const savedDrafts = onFirstUse(DRAFTS_FORMAT);
export const savedFailures = onFirstUse(SHADER_FAILURES_FORMAT);
