import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/index.ts';
import { MODE_NAMES, MODES } from '../../src/engine/rules/modes.ts';
import { RULES_NAMES } from '../../src/engine/rules/rule-sets.ts';

const DATE_MS = 1_800_000_000_000;
const FAR_TIMES = [DATE_MS, 2 ** 53 - 2, 1e18, Number.MAX_VALUE];
const HELD = [[], ['left'], ['softDrop'], ['right', 'left', 'softDrop', 'rotateCw', 'hold']];

test.each(MODE_NAMES.filter((mode) => MODES[mode].endless))(
  'in %s, a step of over 10^11 ms names its time and changes nothing',
  (mode) => {
    const game = createGame({ mode });
    game.press('right', 500);
    const before = [game.snapshot(), game.replay()];
    expect(() => game.press('left', DATE_MS)).toThrow(`"${DATE_MS}"`);
    expect(() => game.release('right', DATE_MS)).toThrow(`"${DATE_MS}"`);
    expect(() => game.advanceTo(1e11 + 501)).toThrow('"100000000501"');
    expect([game.snapshot(), game.replay()]).toEqual(before);
  },
);

function* gamesWithKeysHeld(options) {
  for (const rules of RULES_NAMES) {
    for (const handling of [{}, { das: 0, arr: 0, softDrop: 0 }, { arr: 1, softDrop: 1 }]) {
      for (const held of HELD) {
        const game = createGame({ ...options, rules, handling, initialActions: true });
        for (const action of held) game.press(action);
        yield game;
      }
    }
  }
}

test.each(FAR_TIMES)('with gravity off, a step to %d ms is taken, and so are keys after it', (timeMs) => {
  for (const game of gamesWithKeysHeld({ mode: 'zen', gravity: false })) {
    game.advanceTo(timeMs);
    for (const action of ['hardDrop', 'softDrop', 'left']) game.press(action, timeMs);
    game.advanceTo(timeMs);
    expect(game.snapshot()).toMatchObject({ phase: 'playing', time: timeMs });
  }
});

test.each(MODE_NAMES.filter((mode) => !MODES[mode].endless))('in %s, any step plays the game to its end', (mode) => {
  for (const game of gamesWithKeysHeld({ mode })) {
    game.press('left', DATE_MS);
    expect(game.snapshot().phase).not.toBe('playing');
  }
});
