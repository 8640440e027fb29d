import { expect, test } from 'vitest';
import {
  DEFAULT_SAMPLER,
  joinSections,
  readChannels,
  sectionAt,
  splitSections,
  withChannel,
} from '../../src/shader/sections.ts';

const TEXT = '// By me\n#pragma pass common\nfloat a;\n\n#pragma pass image\nvoid mainImage() {}\n';

test('a text splits into sections that know their lines, and joins again as it was', () => {
  const whole = splitSections(TEXT);
  expect(whole).toEqual({
    header: '// By me',
    sections: [
      { name: 'common', code: 'float a;\n', firstLine: 3 },
      { name: 'image', code: 'void mainImage() {}\n', firstLine: 6 },
    ],
  });
  expect([1, 2, 4, 5].map((line) => sectionAt(whole, line)?.name)).toEqual([undefined, 'common', 'common', 'image']);
  expect(joinSections(whole)).toBe(TEXT);
});

test.each(['#pragma pass forward', '#pragma pass image 2', '// #pragma pass common', '/*\n#pragma pass common\n*/'])(
  '%j starts no section',
  (code) => {
    expect(splitSections(code).sections).toEqual([{ name: 'image', code, firstLine: 1 }]);
    expect(joinSections(splitSections(code))).toBe(code);
  },
);

test('a backslash at the end of one section does not hide the next', () => {
  const sections = [
    { name: 'common', code: '// \\' },
    { name: 'image', code: '' },
  ];
  expect(splitSections(joinSections({ header: '', sections })).sections).toHaveLength(2);
});

test('a channel is read with its sampler, and a line in another form is passed over', () => {
  const code =
    '#pragma channel 4 noise\n#pragma channel 1 noise fast\n#pragma channel 2 picture:0a repeat mipmap flip // x';
  expect(readChannels(code)).toEqual([
    { index: 2, source: 'picture:0a', filter: 'mipmap', wrap: 'repeat', flip: true, srgb: false, line: 3 },
  ]);
});

test('binding a channel writes one line, in the order of the indices', () => {
  const noise = { ...DEFAULT_SAMPLER, source: 'noise' };
  const both = withChannel(withChannel('code', 0, noise), 2, { ...noise, filter: 'nearest' });
  expect(both).toBe('#pragma channel 0 noise\n#pragma channel 2 noise nearest\ncode');
  expect(withChannel(both, 2, { ...noise, source: 'board' })).toBe(
    '#pragma channel 0 noise\n#pragma channel 2 board\ncode',
  );
  expect(withChannel(withChannel(both, 0, null), 2, null)).toBe('code');
});
