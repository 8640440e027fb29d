import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { createBot } from '../../../src/bot/bot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { tallyOf } from '../../../src/engine/world.ts';
import { until } from '../../server/support/visitor.ts';
import { builtCommand } from '../support/command.ts';
import { open } from '../support/page.ts';
import { MODERN_KEYS, press } from '../support/play.ts';

/** Returns the way to start the built `jfso host`, which ends with the test. */
export function builtHost() {
  const { run } = builtCommand('host');
  return async (flags = '') => {
    let child: ChildProcess;
    const exited = run(`--port 0 ${flags}`.trim(), {}, (started) => (child = started));
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
    });
    const [printed] = await Promise.race([once(child.stdout, 'data'), exited.then(({ stderr }) => [stderr])]);
    return { url: new URL(/http\S+/.exec(printed)?.[0] ?? printed).href, child, exited };
  };
}

/** A host keeps real time, and so must the page. Its frames run, but stop short of the software GPU. */
export async function openRoom(url, options = {}) {
  const prepare = (page) => page.addInitScript(() => (window.gpu.isMuted = true));
  const page = await open(url, { realTime: true, reducedMotion: 'reduce', prepare, ...options });
  await page.locator('.lobby, .boards, .ending').first().waitFor();
  return page;
}

export const matchOf = (page) => page.evaluate(() => window.jfso?.match());
export const namesOn = (page) => page.locator('.roster li bdi').allInnerTexts();
export const isPlaying = (page) => page.locator('.boards.playing').waitFor();

/** Places one piece where the simple bot would, on the real keyboard. */
export async function placePiece(page, seat) {
  const { board, falling, next, pieces } = (await matchOf(page)).players[seat];
  const queue = [falling, ...next].map(({ kind }) => kind).join('');
  const world = startWorld({ rules: 'versus', board, queue, gravity: false });
  const bot = createBot(world, { keyMs: 10 });
  for (let ms = 0; tallyOf(world).pieces === 0; ms++) bot.playTo(ms);
  await press(page, ...world.log.filter(({ type }) => type === 'press').map(({ action }) => MODERN_KEYS[action]));
  await until(async () => (await matchOf(page)).players[seat].pieces).toBeGreaterThan(pieces);
}

/** One more hard drop comes just as the result appears, as from a player's hand. */
export async function topOut(page, seat) {
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.match-result')) return;
      observer.disconnect();
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ' }));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  while ((await matchOf(page)).players[seat].phase === 'playing') await press(page, 'ArrowDown', 'Space');
  await page.locator('.match-result').waitFor();
}
