import { createHash } from 'node:crypto';
import { applyEntry } from '../../../src/engine/clock.ts';
import { snapshotOf } from '../../../src/engine/snapshot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { listen } from '../../../src/engine/world.ts';
import { randomGame } from './random-game.ts';

const FIELDS = 'phase time score level lines pieces board blocks falling next held lastClear'.split(' ');

/** A hash of a random game's events, and of its snapshot after every entry. It leaves out what is newer than 1.0.0. */
export function fingerprint(seed) {
  const { options, entries } = randomGame(seed, 300);
  const hash = createHash('sha256');
  const world = startWorld(options);
  listen(world, ({ type }) => type !== 'released' && hash.update(`${type} ${world.state.timeMs}`));
  for (const entry of entries) {
    applyEntry(world, entry);
    const snapshot = snapshotOf(world);
    hash.update(JSON.stringify(FIELDS.map((field) => snapshot[field])));
    if (snapshot.phase !== 'playing') break;
  }
  return hash.digest('hex').slice(0, 10);
}
