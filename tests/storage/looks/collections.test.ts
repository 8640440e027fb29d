import { expect, test } from 'vitest';
import { mergeDrafts, mergeLooks } from '../../../src/storage/looks/collections.ts';
import { plainPreset } from '../../../src/storage/looks/presets.ts';

const look = (name: string, preset: string) => ({ name, block: plainPreset(preset), backdrop: plainPreset('horizon') });
const draft = (id: string, source: string) => ({ ...plainPreset('neon'), id, layer: 'block', name: '', source });

test('a look whose name is taken gets a number, and merging twice adds nothing', () => {
  const theirs = { looks: [look('Mine', 'crt'), look('Mine', 'glass')] };
  const merged = mergeLooks({ looks: [look('Mine', 'glass')] }, theirs);
  expect(merged.looks).toEqual([look('Mine', 'glass'), look('Mine (2)', 'crt')]);
  expect(mergeLooks(merged, theirs)).toEqual(merged);
});

test('two versions of a draft are both kept, and merging twice adds nothing', () => {
  const theirs = { drafts: [draft('a', 'older'), draft('b', 'newer')], open: { block: 'b' } };
  const merged = mergeDrafts({ drafts: [draft('a', 'newer')], open: { block: 'a' } }, theirs);
  expect(merged).toEqual({ drafts: [draft('a', 'newer'), draft('a (2)', 'older')], open: { block: 'a' } });
  expect(mergeDrafts(merged, theirs)).toEqual(merged);
});
