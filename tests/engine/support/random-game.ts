import { ACTIONS } from '../../../src/engine/actions.ts';
import { applyEntry } from '../../../src/engine/clock.ts';
import { DEFAULT_HANDLING } from '../../../src/engine/options.ts';
import { createRandom, nextBelow } from '../../../src/engine/random.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { RULES } from './play.ts';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function dice(seed) {
  const random = createRandom(seed);
  const below = (bound) => nextBelow(random, bound);
  return { below, pick: (choices) => choices[below(choices.length)] };
}

function randomTuning({ pick }) {
  return {
    handling: {
      ...DEFAULT_HANDLING,
      das: pick([0, 1, 60, 150]),
      arr: pick([0, 1, 33]),
      softDrop: pick([0, 1, 33, 400]),
      dasCut: pick([0, 0, 40]),
      dropGuard: pick([0, 100]),
    },
    initialActions: pick([false, true]),
    gravity: pick([true, true, true, false]),
  };
}

/** Options and log entries of every sort. The board has a gap under the pieces, so that blind play clears lines. */
export function randomGame(seed, length = 150) {
  const roll = dice(seed);
  const { below, pick } = roll;
  const options = {
    rules: RULES[seed % RULES.length],
    seed,
    level: pick([1, 1, 9, 14, 20]),
    mode: pick(['marathon', 'sprint', 'ultra', 'zen']),
    board: Array.from({ length: below(15) }, () => pick(['####..####', '####..####', '###....###', '#T##.#####'])),
    queue: pick(['', 'OOOI', 'TTT']),
    held: pick(['', 'I']),
    kicks: pick(['srs', 'srs+']),
    ...randomTuning(roll),
  };
  const down = new Set();
  let time = 0;
  const entries = Array.from({ length }, () => {
    time += pick([0, 0, 1, below(40), below(200), below(900)]);
    if (below(50) === 0) return { type: 'tune', time, tuning: randomTuning(roll) };
    const action = pick([...ACTIONS, 'softDrop', ...down]);
    if (down.delete(action)) return { type: 'release', time, action };
    down.add(action);
    return { type: below(20) === 0 ? 'carry' : 'press', time, action };
  });
  return { options, entries, endMs: time + 1000 };
}

export function playEntries(world, entries) {
  for (const entry of entries) applyEntry(world, entry);
  return world;
}

export const playGame = ({ options, entries }) => playEntries(startWorld(options), entries);
