import { expect, test } from 'vitest';
import { chooseLook } from '../../../src/storage/looks/choose-look.ts';
import { CHOSEN_LOOK_FORMAT } from '../../../src/storage/looks/look.ts';
import { savedDrafts } from '../../../src/storage/looks/stores.ts';
import { openShared } from '../../../src/storage/saved.ts';
import { lookOf, shading, stubStorage } from './support.ts';

const DRAFT = { ...shading('drafted'), id: 'a', layer: 'block', name: 'Draft', editedAt: 1 };
const NEXT = lookOf('Next', shading('next'));
stubStorage({ 'jfso.looks': { looks: [lookOf('Saved', shading('saved'))] }, 'jfso.drafts': { drafts: [DRAFT] } });

function draftsAfterReplacing(block) {
  const chosen = openShared(CHOSEN_LOOK_FORMAT);
  // In another tab.
  openShared(CHOSEN_LOOK_FORMAT).update(() => lookOf('Old', block));
  chooseLook(chosen, NEXT);
  chooseLook(chosen, NEXT);
  expect(chosen.value).toEqual(NEXT);
  return savedDrafts().value.drafts;
}

test.each([
  ['shader', shading('only here')],
  ['tuning of a preset', shading(null, { GLOW: 2 })],
  ['tuning of a draft', shading('drafted', { GLOW: 2 })],
])('a %s that only the game had becomes one draft', (_, block) => {
  expect(draftsAfterReplacing(block)).toMatchObject([DRAFT, { ...block, layer: 'block', name: 'Old' }]);
});

test.each([null, 'saved', 'drafted', 'next'])('a shader that is kept elsewhere (%s) adds no draft', (source) => {
  expect(draftsAfterReplacing(shading(source))).toEqual([DRAFT]);
});

test('with no room for the old shader, the game keeps it', () => {
  const chosen = openShared(CHOSEN_LOOK_FORMAT);
  chosen.update(() => lookOf('Old', shading('only here')));
  const { setItem } = localStorage;
  localStorage.setItem = (key, text) => {
    if (key === 'jfso.drafts') throw new DOMException('Full', 'QuotaExceededError');
    setItem(key, text);
  };
  expect(chooseLook(chosen, NEXT)).toBe(false);
  expect(openShared(CHOSEN_LOOK_FORMAT).value.block.source).toBe('only here');
});
