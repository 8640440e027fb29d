import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint } from './support/fingerprint.ts';

test('seeded random games give the snapshots that release 1.0.0 gave', () => {
  // Made by running support/fingerprint.ts on that release's source. A game that differs needs a new rules revision.
  const released = readFileSync(new URL('release-fingerprints.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\s+/);
  expect(released).toHaveLength(300);
  expect(released.map((_, seed) => fingerprint(seed))).toEqual(released);
});
