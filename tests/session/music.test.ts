import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { playMusicWhile } from '../../src/session/music.ts';

const heard = vi.hoisted(() => []);
vi.mock('../../src/session/start-music.ts', () => ({
  startMusicOf() {
    heard.push('start');
    return () => heard.push('stop');
  },
}));

test('the music runs on through a pause that ends in the same task, and stops at any other', async () => {
  const isOn = signal(true);
  const stop = playMusicWhile(
    {},
    () => isOn.value,
    () => [],
  );
  async function after(...steps) {
    for (const step of steps) isOn.value = step;
    await vi.dynamicImportSettled();
    return heard.splice(0);
  }
  expect([await after(), await after(false, true), await after(false), await after(true)]).toEqual([
    ['start'],
    [],
    ['stop'],
    ['start'],
  ]);
  stop();
  expect(await after()).toEqual(['stop']);
});
