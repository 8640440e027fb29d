import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINK_ROUTE, readLookLink, writeLookLink } from '../../../src/pages/lab/look-link.ts';

const { version: _, ...RELEASED } = JSON.parse(readFileSync('tests/samples/look-v1.json', 'utf8'));
const LOOK = { ...RELEASED, screen: { preset: 'none', source: null, values: {} } };
const SAMPLE = readFileSync('tests/samples/look-link-v1.txt', 'utf8').trim().split(LINK_ROUTE)[1];
const linkOf = async (look) => (await writeLookLink({ ...LOOK, ...look })).slice(LINK_ROUTE.length);

test.each([
  ['as it was written', SAMPLE],
  ['wrapped by a mail program', SAMPLE.replace(/.{60}/g, '$&%0D%0A%20')],
  ['at the end of a sentence', `${SAMPLE}).`],
])('the sample of version 1 opens %s', async (_, link) => {
  expect(await readLookLink(link)).toEqual(LOOK);
});

test('any text comes back, through characters that a URL leaves alone', async () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 300 }).filter((text) => !/[\r\uFEFF]/.test(text));
  await fc.assert(
    fc.asyncProperty(texts, async (source) => {
      const look = { ...LOOK, block: { ...LOOK.block, source } };
      const link = await linkOf(look);
      expect(encodeURIComponent(link)).toBe(link);
      expect(await readLookLink(link)).toEqual(look);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a link that is cut anywhere is said to be damaged', async () => {
  for (let length = 0; length < SAMPLE.length - '.end'.length; length += 7) {
    await expect(readLookLink(SAMPLE.slice(0, length)), `${length}`).rejects.toThrow(/damaged or truncated/);
  }
});

test.each([
  ['a newer version', async () => SAMPLE.replace('1.', '3.'), /newer/],
  ['a value that is no colour', () => linkOf({ block: { values: { A: 'url(x)' } } }), /damaged/],
  ['a shader over the limit', () => linkOf({ block: { source: ' '.repeat(200_001) } }), /too large/],
  ['megabytes once inflated', async () => `1.${deflateSync(' '.repeat(5_000_000)).toString('base64url')}`, /too large/],
  ['a megabyte of its own', async () => `1.${'A'.repeat(1_000_000)}`, /too large/],
])('a link with %s is refused', async (_, link, why) => {
  await expect(readLookLink(await link())).rejects.toThrow(why);
});
