import { expect, test } from 'vitest';
import { DRAFTS_FORMAT, mergeDrafts, newDraft } from '../../../src/storage/looks/collections.ts';
import { CHOSEN_LOOK_FORMAT } from '../../../src/storage/looks/look.ts';
import { mergeSpare, openSaved } from '../../../src/storage/saved.ts';
import { stubLocalStorage } from '../local-storage.ts';
import { shading } from './support.ts';

test('a look is stored as version 1 until it has a screen, which an older JF/So then cannot write over', () => {
  const items = stubLocalStorage();
  const look = openSaved(CHOSEN_LOOK_FORMAT, () => {});
  look.update((now) => ({ ...now, name: 'Plain' }));
  expect(JSON.parse(items.get('jfso.look')).version).toBe(1);
  look.update((now) => ({ ...now, screen: shading('// mine') }));
  const troubles = [];
  const older = openSaved({ ...CHOSEN_LOOK_FORMAT, version: 1, write: undefined }, (one) => troubles.push(one));
  older.update((now) => ({ ...now, name: 'Other' }));
  look.reload();
  expect([look.value.screen.source, troubles[0]]).toEqual(['// mine', 'newer']);
});

test('the drafts that an older JF/So had to put aside are taken in, once', () => {
  const items = stubLocalStorage();
  localStorage.removeItem = (key) => void items.delete(key);
  const [mine, theirs] = [newDraft('screen', '', shading('// mine')), newDraft('block', '', shading('// theirs'))];
  items.set('jfso.drafts', JSON.stringify({ drafts: [mine], version: 2 }));
  items.set('jfso.drafts.spare', JSON.stringify({ drafts: [theirs], version: 1 }));
  mergeSpare(
    openSaved(DRAFTS_FORMAT, () => {}),
    mergeDrafts,
  );
  expect([...items.keys()]).toEqual(['jfso.drafts']);
  expect(JSON.parse(items.get('jfso.drafts')).drafts).toEqual([mine, theirs]);
});
