import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bot/bot.ts';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { playReplay } from '../../src/engine/index.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { pieceOf, tallyOf } from '../../src/engine/world.ts';
import { RULES, rows } from '../engine/support/play.ts';
import { dice, randomGame, seeds } from '../engine/support/random-game.ts';

function played(options, timeMs, botOptions = undefined) {
  const world = startWorld(options);
  createBot(world, botOptions).playTo(timeMs);
  return world;
}

describe.each(RULES)('%s', (rules) => {
  test.each([1, 20])('from level %i the bot places about two pieces a second, and survives', (level) => {
    const { phase, pieces, lines } = snapshotOf(played({ rules, level }, 300_000));
    expect(phase).toBe('playing');
    expect(pieces / 300).toBeGreaterThan(1.7);
    expect(pieces / 300).toBeLessThan(2.7);
    expect(lines).toBeGreaterThan(190);
  });

  test('it only presses and releases keys, so its game replays', () => {
    const world = played({ rules }, 20_000);
    expect(new Set(world.log.map(({ type }) => type))).toEqual(new Set(['press', 'release']));
    expect(playReplay(replayOf(world)).snapshot()).toEqual(snapshotOf(world));
  });

  test.each([1, 20])('its game at level %i does not depend on the frames, or on other bots', (level) => {
    const { below, pick } = dice(level);
    for (const frameMs of [() => 1000 / 360, () => 1000 / 30, () => pick([0, 0.3, below(2000)])]) {
      const world = startWorld({ rules, level });
      const bots = [createBot(world), createBot(startWorld({ seed: 9 }))];
      for (let ms = 0; ms < 20_000; ms += frameMs()) for (const bot of bots) bot.playTo(ms);
      bots[0].playTo(20_000);
      expect(replayOf(world)).toEqual(replayOf(played({ rules, level }, 20_000)));
    }
  });

  test.each([
    [{ handling: { das: 1, arr: 0, softDrop: 0 } }, 100],
    [{ handling: { das: 0, dasCut: 5000, softDrop: 0 } }, 100],
    [{ handling: { das: 5000, arr: 5000, softDrop: 5000, dropGuard: 5000 }, level: 20 }, 400],
    [{ handling: { das: 0 } }, 100],
    [{ gravity: false, initialActions: true }, 100],
    [{ handling: { arr: 0, softDrop: 0, prefer: 'drop', keepDas: true, softDropGuard: true }, level: 20 }, 100],
    [{ handling: { arr: 0, softDrop: 0, prefer: 'side' }, level: 20 }, 100],
    [{ level: 20 }, 5000],
    [{ kicks: 'srs+' }, 0],
  ])('it finishes a sprint with %j and keys %i ms apart', (options, keyMs) => {
    expect(played({ rules, mode: 'sprint', ...options }, 3_600_000, { keyMs }).state.phase).toBe('finished');
  });

  test('it takes over a game with keys down, and recovers when its piece is moved', () => {
    const world = startWorld({ rules, mode: 'sprint' });
    press(world, 'left');
    advanceTo(world, 700);
    const bot = createBot(world);
    for (let ms = 700; ms < 200_000; ms += 1700) {
      bot.playTo(ms);
      if (pieceOf(world).row > 3) continue;
      press(world, 'right');
      release(world, 'right');
    }
    expect(world.state.phase).toBe('finished');
  });

  test('it slides a piece under an overhang', () => {
    const world = startWorld({ rules, queue: 'O', board: ['##........', ...rows(2, '....######')] });
    const bot = createBot(world);
    while (tallyOf(world).pieces === 0) bot.playTo(world.state.timeMs + 10);
    expect(snapshotOf(world).board[19]).toBe('OO..######');
  });
});

test('it keeps placing pieces under any options, until the game ends', () => {
  for (const seed of seeds(150)) {
    const world = played(randomGame(seed, 0).options, 15_000);
    expect(world.state.phase !== 'playing' || tallyOf(world).pieces > 10, `seed ${seed}`).toBe(true);
  }
});
