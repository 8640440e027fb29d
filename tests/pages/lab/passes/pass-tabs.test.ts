import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createOpenDraft } from '../../../../src/pages/lab/open-draft.ts';
import { startPassTabs, TAB_NAMES } from '../../../../src/pages/lab/passes/pass-tabs.ts';
import { DRAFTS_FORMAT } from '../../../../src/storage/looks/collections.ts';
import { openSaved } from '../../../../src/storage/saved.ts';
import { stubLocalStorage } from '../../../storage/local-storage.ts';
import { shading } from '../../../storage/looks/support.ts';

const TWO = '// By Zoé\n#pragma pass buffer_a\na1\na2\n#pragma pass image\ni1';

function opened(source: string) {
  stubLocalStorage();
  const draft = createOpenDraft(
    openSaved(DRAFTS_FORMAT, () => {}),
    'backdrop',
    undefined,
    shading(source),
  );
  const passes = startPassTabs(draft, true);
  return { draft, passes, codes: () => Object.fromEntries(passes.tabs.value.map(({ name, code }) => [name, code])) };
}

test('a pass that is added and removed leaves the text as it was', () => {
  const { draft, passes } = opened('i1\ni2');
  passes.write('buffer_b', 'b');
  passes.write('common', 'c');
  expect(draft.text.value).toBe('#pragma pass common\nc\n#pragma pass buffer_b\nb\n#pragma pass image\ni1\ni2');
  passes.remove('common');
  passes.remove('buffer_b');
  expect(draft.text.value).toBe('i1\ni2');
});

test('a comment that is still open leaves the later tabs in place', () => {
  const { passes, codes } = opened(TWO);
  passes.write('buffer_a', '/* a1');
  expect(codes()).toEqual({ header: '// By Zoé', buffer_a: '/* a1', image: 'i1' });
});

test('a pass pragma that is typed makes a tab, unless that pass has one', () => {
  const { passes, codes } = opened(TWO);
  passes.write('image', 'i1\n#pragma pass buffer_a\nagain');
  expect(codes().image).toBe('i1\n#pragma pass buffer_a\nagain');
  passes.write('image', 'i1\n#pragma pass buffer_b\nb');
  expect(codes()).toMatchObject({ image: 'i1', buffer_b: 'b' });
});

test('another shader opens on its Image', () => {
  const { draft, passes, codes } = opened(TWO);
  passes.activeName.value = 'buffer_a';
  draft.open(shading('#pragma pass buffer_a\nx\n#pragma pass image\ny'), 'Other');
  expect([passes.active.value.name, codes()]).toEqual(['image', { buffer_a: 'x', image: 'y' }]);
});

test('after any edits, each line of the text is found in its tab', () => {
  const code = fc.array(fc.constantFrom('', 'x', 'y \\'), { maxLength: 3 }).map((lines) => lines.join('\n'));
  const edits = fc.array(fc.tuple(fc.constantFrom(...TAB_NAMES), code), { maxLength: 5 });
  fc.assert(
    fc.property(edits, fc.constantFrom(TWO, 'x'), (writes, source) => {
      const { draft, passes, codes } = opened(source);
      for (const [name, text] of writes) passes.write(name, text);
      draft.text.value.split('\n').forEach((text, index) => {
        const { name, line } = passes.locate(index + 1);
        if (text && !text.startsWith('#')) expect(codes()[name].split('\n')[line - 1]).toBe(text);
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a RetroArch screen has a tab for its preset and for each file, and an edit changes only that one', () => {
  const text = (first: string) =>
    `#pragma retroarch preset\nshaders = 2\n#pragma retroarch shader blur\n${first}\n#pragma retroarch shader image\ni1`;
  const { draft, passes, codes } = opened(text('b1'));
  expect(codes()).toEqual({ preset: 'shaders = 2', 'shader blur': 'b1', 'shader image': 'i1' });
  passes.write('shader blur', 'b1\n/* b2');
  expect(draft.text.value).toBe(text('b1\n/* b2'));
  expect(passes.locate(7)).toEqual({ name: 'shader image', line: 1 });
});
