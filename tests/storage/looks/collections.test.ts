import { expect, test } from 'vitest';
import { mergeDrafts, mergeLooks, restoreLook } from '../../../src/storage/looks/collections.ts';
import { plainPreset } from '../../../src/storage/looks/presets.ts';

const look = (name: string, preset: string) => ({
  name,
  block: plainPreset(preset),
  backdrop: plainPreset('horizon'),
  screen: plainPreset('none'),
});
const draft = (id: string, source: string) => ({ ...plainPreset('neon'), id, layer: 'block', name: '', source });

test('a look whose name is taken gets a number, and merging twice adds nothing', () => {
  const theirs = { looks: [look('Mine', 'crt'), look('Mine', 'glass')] };
  const merged = mergeLooks({ looks: [look('Mine', 'glass')] }, theirs);
  expect(merged.looks).toEqual([look('Mine', 'glass'), look('Mine (2)', 'crt')]);
  expect(mergeLooks(merged, theirs)).toEqual(merged);
});

test('a deleted look comes back to its place, with a number if its name has been taken', () => {
  const { looks } = restoreLook({ looks: [look('A', 'crt'), look('B', 'crt')] }, look('B', 'glass'), 1);
  expect(looks).toEqual([look('A', 'crt'), look('B (2)', 'glass'), look('B', 'crt')]);
});

test('equal drafts with different names are both kept', () => {
  const drafts = [draft('a', 'same'), { ...draft('b', 'same'), name: 'B' }];
  expect(mergeDrafts({ drafts: [], open: {} }, { drafts, open: {} }).drafts).toEqual(drafts);
});

test('two versions of a draft are both kept, and merging twice adds nothing', () => {
  const theirs = { drafts: [draft('a', 'older'), draft('b', 'newer')], open: { block: 'b' } };
  const merged = mergeDrafts({ drafts: [draft('a', 'newer')], open: { block: 'a' } }, theirs);
  expect(merged).toEqual({ drafts: [draft('a', 'newer'), draft('a (2)', 'older')], open: { block: 'a' } });
  expect(mergeDrafts(merged, theirs)).toEqual(merged);
});
