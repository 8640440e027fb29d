import { LAYERS } from '../../shader/layers.ts';
import type { Saved } from '../saved.ts';
import { isSameShading, mergeDrafts, newDraft } from './collections.ts';
import { isPlainPreset, type Look } from './look.ts';
import { savedDrafts, savedLooks } from './stores.ts';

/**
 * Gives the game another look. A shader or a tuning that only the old look held becomes a draft.
 * If storage has no room for that, nothing changes, and it returns false.
 */
export function chooseLook(chosen: Saved<Look>, next: Look): boolean {
  for (const saved of [chosen, savedLooks(), savedDrafts()]) saved.reload();
  const old = chosen.value;
  const drafts = LAYERS.flatMap((layer) => {
    const others = [
      ...[next, ...savedLooks().value.looks].map((look) => look[layer]),
      ...savedDrafts().value.drafts.filter((draft) => draft.layer === layer),
    ];
    const isKept = isPlainPreset(old[layer]) || others.some((other) => isSameShading(other, old[layer]));
    return isKept ? [] : newDraft(layer, old.name, old[layer]);
  });
  if (drafts.length > 0) {
    const before = savedDrafts().value;
    savedDrafts().update((mine) => mergeDrafts(mine, { drafts, open: {} }), { discardIfFull: true });
    if (savedDrafts().value === before) return false;
  }
  chosen.update(() => next);
  return true;
}
