import { mergeSpare, openShared, type Saved, type SavedFormat } from '../saved.ts';
import { DRAFTS_FORMAT, mergeDrafts, mergeLooks, SAVED_LOOKS_FORMAT } from './collections.ts';
import { SHADER_FAILURES_FORMAT } from './shader-failures.ts';

/** Each is opened once a tab, so that a change that could not be stored stays in memory from page to page. */
function onFirstUse<T>(format: SavedFormat<T>, merge?: (mine: T, theirs: T) => T): () => Saved<T> {
  let saved: Saved<T> | undefined;
  return () => {
    if (saved) return saved;
    saved = openShared(format);
    if (merge) mergeSpare(saved, merge);
    return saved;
  };
}

export const savedLooks = onFirstUse(SAVED_LOOKS_FORMAT, mergeLooks);
export const savedDrafts = onFirstUse(DRAFTS_FORMAT, mergeDrafts);
export const savedFailures = onFirstUse(SHADER_FAILURES_FORMAT);
