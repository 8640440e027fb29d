import * as v from 'valibot';
import type { Format } from '../storage/saved.ts';
import { isDefault, type Look, lookSchema, type Shading, shadingEntries } from './look.ts';

export const MAX_NAME_CHARS = 60;

const savedLooksSchema = v.object({ looks: v.optional(v.array(lookSchema), []) });
const draftSchema = v.object({
  id: v.string(),
  layer: v.picklist(['block', 'backdrop']),
  /** Empty for one that goes by its preset's name. */
  name: v.string(),
  editedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  ...shadingEntries(''),
});
const draftsSchema = v.object({
  drafts: v.optional(v.array(draftSchema), []),
  /** By layer, what the lab had open last: a draft's id, or a preset's. */
  open: v.optional(v.record(v.string(), v.string()), {}),
});

export type SavedLooks = v.InferOutput<typeof savedLooksSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;
export type Drafts = v.InferOutput<typeof draftsSchema>;

export const SAVED_LOOKS_FORMAT: Format<SavedLooks> = { key: 'jfso.looks', version: 1, schema: savedLooksSchema };
export const DRAFTS_FORMAT: Format<Drafts> = { key: 'jfso.drafts', version: 1, schema: draftsSchema };

export function newDraft(layer: Draft['layer'], name: string, { preset, source, values }: Shading): Draft {
  const editedAt = Date.now();
  return { id: `${editedAt}-${Math.random().toString(36).slice(2, 8)}`, layer, name, editedAt, preset, source, values };
}

export function isSameShading(a: Shading, b: Shading): boolean {
  const ids = Object.keys({ ...a.values, ...b.values });
  const isSameText = a.source === b.source && (a.source !== null || a.preset === b.preset);
  return isSameText && ids.every((id) => a.values[id] === b.values[id]);
}

export function isSameLook(a: Look, b: Look): boolean {
  return isSameShading(a.block, b.block) && isSameShading(a.backdrop, b.backdrop);
}

/** The first of `name`, `name (2)`, `name (3)` and so on that fits. */
function firstName(name: string, fits: (name: string) => boolean): string {
  let candidate = name;
  for (let count = 2; !fits(candidate); count++) candidate = `${name} (${count})`;
  return candidate;
}

/** Adds the looks that `mine` lacks. One whose name is taken by another gets a number. Merging twice adds nothing. */
export function mergeLooks(mine: SavedLooks, theirs: SavedLooks): SavedLooks {
  const byName = new Map(mine.looks.map((look) => [look.name, look]));
  const looks = [...mine.looks];
  for (const look of theirs.looks) {
    const name = firstName(look.name, (candidate) => isSameLook(byName.get(candidate) ?? look, look));
    if (!byName.has(name)) looks.push({ ...look, name });
    byName.set(name, look);
  }
  return { looks };
}

/** Adds the drafts that `mine` lacks. Two versions of one draft are both kept. */
export function mergeDrafts(mine: Drafts, theirs: Drafts): Drafts {
  const drafts = [...mine.drafts];
  for (const draft of theirs.drafts) {
    if (drafts.some((other) => other.layer === draft.layer && isSameShading(other, draft))) continue;
    drafts.push({ ...draft, id: firstName(draft.id, (id) => drafts.every((other) => other.id !== id)) });
  }
  return { ...mine, drafts };
}

/** A choice that has been made here stands. */
export function mergeChosenLook(mine: Look, theirs: Look): Look {
  return isDefault(mine, 'block') && isDefault(mine, 'backdrop') ? theirs : mine;
}
