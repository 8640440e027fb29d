import * as v from 'valibot';
import { LAYERS } from '../../shader/layers.ts';
import type { SavedFormat } from '../saved.ts';
import {
  isDefault,
  type Look,
  lookSchema,
  type Shading,
  shadingEntries,
  versionOfLook,
  withoutDefaultScreen,
} from './look.ts';

export const MAX_NAME_CHARS = 60;

const savedLooksSchema = v.object({ looks: v.optional(v.array(lookSchema), []) });
const draftSchema = v.object({
  id: v.string(),
  layer: v.picklist(LAYERS),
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

export const SAVED_LOOKS_FORMAT: SavedFormat<SavedLooks> = {
  key: 'jfso.looks',
  version: 2,
  schema: savedLooksSchema,
  write: ({ looks }) => ({
    looks: looks.map(withoutDefaultScreen),
    version: looks.some((look) => versionOfLook(look) === 2) ? 2 : 1,
  }),
};
export const DRAFTS_FORMAT: SavedFormat<Drafts> = {
  key: 'jfso.drafts',
  version: 2,
  schema: draftsSchema,
  write: (all) => ({ ...all, version: all.drafts.some(({ layer }) => layer === 'screen') ? 2 : 1 }),
};

export function newDraft(layer: Draft['layer'], name: string, { preset, source, values }: Shading): Draft {
  const editedAt = Date.now();
  return { id: `${editedAt}-${Math.random().toString(36).slice(2, 8)}`, layer, name, editedAt, preset, source, values };
}

/** Equal for two shadings that draw the same. */
function keyOf({ preset, source, values }: Shading): string {
  return JSON.stringify([source ?? [preset], Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

export function isSameShading(a: Shading, b: Shading): boolean {
  return keyOf(a) === keyOf(b);
}

export function isSameLook(a: Look, b: Look): boolean {
  return LAYERS.every((layer) => isSameShading(a[layer], b[layer]));
}

/** Returns the function that takes the first free of `name`, `name (2)`, `name (3)` and so on. */
function createNamer(names: readonly string[]): (name: string) => string {
  const taken = new Set(names);
  const nextCounts = new Map<string, number>();
  return (name) => {
    let candidate = name;
    let count = nextCounts.get(name) ?? 2;
    while (taken.has(candidate)) candidate = `${name} (${count++})`;
    nextCounts.set(name, count);
    taken.add(candidate);
    return candidate;
  };
}

/** Those of `items` whose key is new. A backup may hold very many, so they are looked up by key, not compared in pairs. */
function unknownAmong<T>(items: readonly T[], knownKeys: readonly string[], keyOfItem: (item: T) => string): T[] {
  const known = new Set(knownKeys);
  return items.filter((item) => !known.has(keyOfItem(item)) && known.add(keyOfItem(item)));
}

/** Adds the looks that `mine` lacks. One whose name is taken by another gets a number. Merging twice adds nothing. */
export function mergeLooks(mine: SavedLooks, theirs: SavedLooks): SavedLooks {
  const key = (look: Look, name = look.name): string => LAYERS.map((layer) => keyOf(look[layer])) + name;
  const known = mine.looks.flatMap((look) => [key(look), key(look, look.name.replace(/ \(\d+\)$/, ''))]);
  const freeName = createNamer(mine.looks.map(({ name }) => name));
  const added = unknownAmong(theirs.looks, known, key).map((look) => ({ ...look, name: freeName(look.name) }));
  return { looks: [...mine.looks, ...added] };
}

/** Puts a deleted look back at `index`, with a number if its name has been taken since. */
export function restoreLook({ looks }: SavedLooks, look: Look, index: number): SavedLooks {
  const freeName = createNamer(looks.map(({ name }) => name));
  return { looks: looks.toSpliced(index, 0, { ...look, name: freeName(look.name) }) };
}

/** Adds the drafts that `mine` lacks. Two versions of one draft are both kept. */
export function mergeDrafts(mine: Drafts, theirs: Drafts): Drafts {
  const key = (draft: Draft): string => draft.layer + keyOf(draft) + draft.name;
  const freeId = createNamer(mine.drafts.map(({ id }) => id));
  const added = unknownAmong(theirs.drafts, mine.drafts.map(key), key).map((draft) => ({
    ...draft,
    id: freeId(draft.id),
  }));
  return { ...mine, drafts: [...mine.drafts, ...added] };
}

/** Takes theirs only if no look has been chosen here. */
export function mergeChosenLook(mine: Look, theirs: Look): Look {
  return LAYERS.every((layer) => isDefault(mine, layer)) ? theirs : mine;
}
