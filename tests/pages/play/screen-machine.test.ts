import { expect, test } from 'vitest';
import { COUNTDOWN_CUE, GO_CUE } from '../../../src/audio/cues.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { tallyOf } from '../../../src/engine/world.ts';
import { standingOf } from '../../../src/pages/play/played-game.ts';
import { tune } from '../../../src/session/tune.ts';
import { screensWith } from './screens.ts';

test('a sprint counts down from 3, takes no key until it is playing, and then carries in a held one', () => {
  const { screens, cues, game, step, tap, hold, wait } = screensWith({ mode: 'sprint' });
  const seen = [];
  screens.current.subscribe(({ step, count }) => seen.push(count ?? step));
  screens.start(0);
  tap('hardDrop');
  hold('left');
  wait(1490);
  expect([step(), game().world.log]).toEqual(['countdown', []]);
  wait(10);
  expect(seen).toEqual(['ready', 3, 2, 1, 'playing']);
  expect(cues).toEqual([COUNTDOWN_CUE, COUNTDOWN_CUE, COUNTDOWN_CUE, GO_CUE]);
  expect(game().world.log).toEqual([{ type: 'carry', action: 'left', time: 0 }]);
});

test('a countdown that is paused starts again, but a game under way resumes at once', () => {
  const { screens, step, wait } = screensWith({ mode: 'sprint' });
  screens.start(0);
  screens.pause(wait(1200));
  screens.proceed(wait(5000));
  expect(screens.current.value.count).toBe(3);
  screens.pause(wait(1600));
  screens.proceed(wait(100));
  expect(step()).toBe('playing');
});

test('a pause stops the time, and handling that changed in it is logged on resuming', () => {
  const { screens, settings, game, wait } = screensWith();
  screens.start(0);
  screens.pause(wait(200));
  const handling = { ...settings.value.handling, das: 50 };
  settings.value = { ...settings.value, handling };
  screens.proceed(wait(3000));
  wait(100);
  expect(game().world.state.timeMs).toBe(300);
  expect(game().world.log).toMatchObject([{ type: 'tune', time: 200, tuning: { handling } }]);
});

test('the key that tops out brings up the results before any frame, and sets the record', () => {
  const { screens, records, game, step, tap, wait } = screensWith();
  screens.start(0);
  wait(50);
  for (let drops = 0; drops < 30; drops++) tap('hardDrop');
  expect([step(), screens.current.value.sinceMs, standingOf(game())]).toEqual(['over', 50, 'record']);
  expect(records.value.bests['modern/marathon'].score).toBe(tallyOf(game().world).score);
  screens.pause(wait(1000, 500));
  expect([step(), game().session.lostMs]).toEqual(['over', 0]);
});

test('a restart counts the game that leaves, whose score is then the one to beat', () => {
  const { screens, game, tap } = screensWith();
  screens.start(0);
  tap('hardDrop');
  const first = game().world;
  screens.start(0);
  tap('hardDrop');
  expect(game().toBeat.score).toBe(tallyOf(first).score);
  expect([first, game().world].map((world) => tallyOf(world).pieces)).toEqual([1, 1]);
});

test.each(['start', 'quit'])('after %s, no key reaches the game that left', (leave) => {
  const { screens, game, tap, wait } = screensWith({ mode: 'sprint' });
  screens.start(0);
  const nowMs = wait(1600);
  const { world } = game();
  screens[leave](nowMs);
  tap('hardDrop');
  expect(world.log).toEqual([]);
});

test('an assisted game is loaded paused, and sets no record', () => {
  const { screens, records, step, tap, game } = screensWith();
  screens.load({ world: startWorld({ rules: 'modern' }), isAssisted: true });
  expect(step()).toBe('paused');
  screens.proceed(0);
  tap('hardDrop');
  expect(tallyOf(game().world).score).toBeGreaterThan(0);
  screens.quit();
  expect([step(), records.value.bests]).toEqual(['ready', {}]);
});

test('an ultra played through slow frames ends by itself, and sets no record', () => {
  const { screens, records, game, step, wait } = screensWith({ mode: 'ultra' });
  screens.start(0);
  tune(game().world, { gravity: false });
  wait(200_000, 50);
  expect([step(), standingOf(game()), records.value.bests]).toEqual(['over', 'lagged', {}]);
});
