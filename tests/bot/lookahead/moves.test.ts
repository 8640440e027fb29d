import { expect, test } from 'vitest';
import { columnsOf } from '../../../src/bot/lookahead/columns.ts';
import { frameOf, geometryOf } from '../../../src/bot/lookahead/geometry.ts';
import {
  FROM_ABOVE,
  FROM_ENTRY,
  findMoves,
  keysTo,
  moves,
  placeOfMove,
  SPIN_NAMES,
  spinnersOf,
  spinOfMove,
} from '../../../src/bot/lookahead/moves.ts';
import { BOT_HANDLING } from '../../../src/bot/player.ts';
import { press, release } from '../../../src/engine/clock.ts';
import { KIND_LETTERS } from '../../../src/engine/pieces.ts';
import { createRandom, nextBelow } from '../../../src/engine/random.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { listen } from '../../../src/engine/world.ts';

/** Half full, so that it has many overhangs. */
function raggedBoard(seed) {
  const random = createRandom(seed);
  const row = () => `${Array.from({ length: 9 }, () => '.#'[nextBelow(random, 2)]).join('')}.`;
  return Array.from({ length: 6 }, row);
}

function movesOf(world, kind, start) {
  const piece = geometryOf(world.rules, world.options.kicks)[kind];
  const steering = { spinners: spinnersOf(world.rules), dropsByRow: false, isHeavy: false };
  const found = [...moves.subarray(0, findMoves(columnsOf(world.grid), piece, start, steering))];
  return { piece, found };
}

test.each(['modern', 'versus'])('in %s, the keys to every move lock the piece there, with that spin', (rules) => {
  const spins = new Set();
  for (let seed = 1; seed <= 21; seed++) {
    const kind = seed % 7;
    const options = {
      rules,
      board: seed === 5 ? ['##........', '#...######', '##.#######'] : raggedBoard(seed),
      queue: KIND_LETTERS[kind],
      gravity: false,
      handling: BOT_HANDLING,
    };
    const { piece, found } = movesOf(startWorld(options), kind, FROM_ENTRY);
    for (const move of found) {
      const world = startWorld(options);
      const events = [];
      listen(world, (event) => events.push(event));
      for (const key of [...keysTo(piece, move), 'hardDrop']) {
        press(world, key);
        release(world, key);
      }
      const locked = events.find(({ type }) => type === 'locked');
      expect(locked).toMatchObject({ piece: frameOf(placeOfMove(move)), spin: SPIN_NAMES[spinOfMove(move)] });
      if (locked.spin !== 'none') spins.add(`${KIND_LETTERS[kind] === 'T' ? 'T' : 'other'} ${locked.spin}`);
    }
  }
  expect([...spins].sort()).toEqual(['T full', 'T mini', ...(rules === 'versus' ? ['other mini'] : [])]);
});

test('the short cut from above finds only moves that a new piece reaches, and nearly all of them', () => {
  let [quick, all] = [0, 0];
  for (let seed = 1; seed <= 140; seed++) {
    const world = startWorld({ rules: 'versus', board: raggedBoard(seed) });
    const [fromAbove, fromEntry] = [FROM_ABOVE, FROM_ENTRY].map((start) => {
      const { piece, found } = movesOf(world, seed % 7, start);
      return new Set(found.map((move) => move + piece.toEarliestTurn[placeOfMove(move) >> 9]));
    });
    expect([...fromAbove].filter((move) => !fromEntry.has(move))).toEqual([]);
    quick += fromAbove.size;
    all += fromEntry.size;
  }
  expect(quick / all).toBeGreaterThan(0.99);
});
