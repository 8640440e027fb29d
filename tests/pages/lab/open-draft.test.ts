import { expect, test } from 'vitest';
import { createOpenDraft } from '../../../src/pages/lab/open-draft.ts';
import { DRAFTS_FORMAT } from '../../../src/storage/looks/collections.ts';
import { openShared } from '../../../src/storage/saved.ts';
import { shading, stubStorage } from '../../storage/looks/support.ts';

stubStorage();
const openTab = () => createOpenDraft(openShared(DRAFTS_FORMAT), 'block', undefined, shading(null));
const stored = () =>
  openShared(DRAFTS_FORMAT)
    .value.drafts.map(({ name, source }) => `${name}: ${source}`)
    .sort();

test('each deleted draft comes back whole, even beside an equal one', () => {
  const tab = openTab();
  const deletions = ['A', 'B'].map((name) => {
    tab.open(shading('same'), name);
    return tab.discard();
  });
  expect(stored()).toEqual([]);
  for (const restore of deletions) restore();
  expect(stored()).toEqual(['A: same', 'B: same']);
});

test('deleting a draft spares what another tab has made of it', () => {
  const first = openTab();
  first.open(shading('old'), 'A');
  const second = openTab();
  second.edit('new');
  second.save();
  first.discard()();
  expect(stored()).toEqual(['A: new', 'A: old']);
});

test('a new name outlasts a reload, and an edit in a tab that has the old one', () => {
  const first = openTab();
  first.open(shading('old'), 'A');
  const second = openTab();
  first.rename('B');
  expect(openTab().draft.value.name).toBe('B');
  second.edit('new');
  second.save();
  expect(stored()).toEqual(['B: new']);
});

test('a named draft stays when its values are reset, and an unnamed one is the preset again', () => {
  for (const name of ['', 'A']) {
    const tab = openTab();
    tab.open(shading(null, { GLOW: 2 }), name);
    tab.tune({});
    tab.save();
  }
  expect(stored()).toEqual(['A: null']);
});

test('a look gives its name to a draft that has none, and takes no other’s', () => {
  const tab = openTab();
  tab.edit('text');
  tab.saveAs('A');
  expect(stored()).toEqual(['A: text']);
  tab.saveAs('B');
  expect(tab.draft.value.name).toBe('B');
  tab.open(shading('text'), 'A');
  expect(tab.draft.value.name).toBe('A');
  expect(stored()).toEqual(['A: text', 'B: text']);
});
