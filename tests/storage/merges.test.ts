import { expect, test } from 'vitest';
import { mergeDrafts, mergeLooks } from '../../src/storage/looks/collections.ts';

const shading = (glow) => ({ preset: 'neon', source: null, values: { GLOW: glow } });
const look = (glow) => ({ name: 'Ember', block: shading(glow), backdrop: shading(0), screen: shading(0) });
const draft = (glow) => ({ id: 'one', layer: 'block', name: '', editedAt: 1, ...shading(glow) });
const glows = Array.from({ length: 20_000 }, (_, glow) => glow);

test('thousands of looks with one name are all kept, and merging them again adds nothing', () => {
  const theirs = { looks: glows.map(look) };
  const merged = mergeLooks({ looks: [look(1)] }, theirs);
  expect(merged.looks.slice(0, 3)).toEqual([
    look(1),
    { ...look(0), name: 'Ember (2)' },
    { ...look(2), name: 'Ember (3)' },
  ]);
  expect(new Set(merged.looks.map(({ name }) => name)).size).toBe(glows.length);
  expect(mergeLooks(merged, theirs).looks.length).toBe(glows.length);
});

test('so are thousands of versions of one draft', () => {
  const theirs = { drafts: glows.map(draft), open: {} };
  const merged = mergeDrafts({ drafts: [draft(1)], open: { block: 'one' } }, theirs);
  expect([merged.drafts[0], merged.open]).toEqual([draft(1), { block: 'one' }]);
  expect(new Set(merged.drafts.map(({ id }) => id)).size).toBe(glows.length);
  expect(mergeDrafts(merged, theirs).drafts.length).toBe(glows.length);
});
