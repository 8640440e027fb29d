import { expect, test } from 'vitest';
import { generateTexels } from '../../../src/render/channels/generated.ts';
import { GENERATED } from '../../../src/shader/generated.ts';

const reds = (texels) => texels.filter((_, at) => at % 4 === 0);

test.each(Object.entries(GENERATED))('%s has its stated size, and is not flat', (name, size) => {
  const texels = generateTexels(name);
  expect(texels.length).toBe(size.width * size.height * size.depth * 4);
  expect(new Set(reds(texels)).size).toBeGreaterThan(50);
});

test('only the video and the music change with time', () => {
  const changes = (name) => Buffer.compare(generateTexels(name, 0), generateTexels(name, 0.3)) !== 0;
  expect(['noise', 'cubemap_blurred', 'video', 'music'].map(changes)).toEqual([false, false, true, true]);
});

test('in the noise, green repeats red and alpha repeats blue, 37 across and 17 down', () => {
  const texels = generateTexels('noise');
  const at = (x, y, channel) => texels[((y % 256) * 256 + (x % 256)) * 4 + channel];
  for (const [x, y] of [
    [0, 0],
    [100, 7],
    [250, 250],
  ]) {
    expect([at(x + 37, y + 17, 1), at(x + 37, y + 17, 3)]).toEqual([at(x, y, 0), at(x, y, 2)]);
  }
});

test('the Bayer matrix is the usual one', () => {
  const ranks = [...reds(generateTexels('bayer'))].map((level) => level / 4);
  expect(ranks.slice(0, 16)).toEqual([0, 32, 8, 40, 2, 34, 10, 42, 48, 16, 56, 24, 50, 18, 58, 26]);
});

test('neighbours in blue noise differ more than in white noise, where they differ by 85', () => {
  const levels = reds(generateTexels('blue_noise').subarray(0, 1024 * 64 * 4));
  const steps = levels.reduce((sum, level, at) => sum + Math.abs(level - levels.at(at - 1)), 0);
  expect(steps / levels.length).toBeGreaterThan(93);
});

test('the font has each glyph in the cell of its code, with the distance to it in alpha', () => {
  const texels = generateTexels('font');
  function texelOf(glyph, x, y) {
    const code = glyph.charCodeAt(0);
    const at = (((code >> 4) * 64 + y) * 1024 + (code % 16) * 64 + x) * 4;
    return [...texels.subarray(at, at + 4)];
  }
  expect(texelOf('|', 32, 30)).toEqual([255, 255, 128, 120]);
  expect(texelOf('|', 15, 30)).toEqual([0, 0, 128, 184]);
  expect([texelOf('T', 24, 14)[0], texelOf('T', 24, 47)[0], texelOf(' ', 32, 30)[0]]).toEqual([255, 0, 0]);
});
