import { LAYERS, type Layer } from '../../shader/layers.ts';
import { type Draft, isSameLook, MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import type { Look } from '../../storage/looks/look.ts';
import { labText } from '../../text/lab.ts';

/**
 * The name of the look that the open drafts make: a saved look's if they are that look, or else their own.
 * `last` is the look that was last opened or saved, which decides between equal ones.
 */
export function nameOfLook(drafts: Record<Layer, Draft>, saved: readonly Look[], last: Look): string {
  const isOpen = (look: Look): boolean => isSameLook(look, { name: '', ...drafts });
  const lastName = isOpen(last) ? last.name : '';
  const draftNames = [...new Set(LAYERS.map((layer) => drafts[layer].name))].filter(Boolean);
  const savedNames = saved.filter(isOpen).map(({ name }) => name);
  if (savedNames.length > 0) return [lastName, ...draftNames].find((one) => savedNames.includes(one)) ?? savedNames[0];

  const name = draftNames.join(' + ').slice(0, MAX_NAME_CHARS) || lastName;
  return saved.some((look) => look.name === name) ? labText.value.edited(name) : name;
}

/** With no extension. The files of one look get different names. */
export function nameOfFile(drafts: Record<Layer, Draft>, saved: readonly Look[], last: Look, layer: Layer): string {
  const lookName = nameOfLook(drafts, saved, last);
  const isSaved = saved.some(({ name }) => name === lookName);
  // A look that only borrows one draft's name does not lend it to the other.
  const borrowed = isSaved || LAYERS.every((one) => drafts[one].name === '') ? lookName : '';
  const nameOf = (one: Layer): string => drafts[one].name || borrowed || drafts[one].preset;
  const name = nameOf(layer);
  const isShared = LAYERS.slice(0, LAYERS.indexOf(layer)).some((earlier) => nameOf(earlier) === name);
  return safeFileName(isShared ? `${name} ${layer}` : name);
}

export function safeFileName(name: string): string {
  return name.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/(.)-$/, '$1');
}
