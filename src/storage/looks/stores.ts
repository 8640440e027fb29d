import { onFirstUse } from '../saved.ts';
import { DRAFTS_FORMAT, mergeDrafts, mergeLooks, SAVED_LOOKS_FORMAT } from './collections.ts';
import { SHADER_FAILURES_FORMAT } from './shader-failures.ts';

export const savedLooks = onFirstUse(SAVED_LOOKS_FORMAT, mergeLooks);
export const savedDrafts = onFirstUse(DRAFTS_FORMAT, mergeDrafts);
export const savedFailures = onFirstUse(SHADER_FAILURES_FORMAT);
