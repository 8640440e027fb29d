import type { Page } from 'playwright-core';
import { createBot } from '../../../src/bot/bot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { open, run, snapshot } from './page.ts';

export const MODERN_KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  rotate180: 'KeyA',
  hold: 'KeyC',
};

export function withSettings(settings) {
  return { storage: { 'jfso.settings': { version: 1, ...settings } } };
}

/** Opens a game, and starts it with Space. */
export async function started(query: string, options = {}) {
  const page = await open(query, options);
  await page.keyboard.press('Space');
  await run(page, 0);
  return page;
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function screenOf(page: Page) {
  return (await snapshot(page)).screen;
}

/** The falling piece's leftmost column. */
export async function colOf(page: Page) {
  return Math.min(...(await snapshot(page)).falling.cells.map(([, col]) => col));
}

export function stored(page: Page, key: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);
}

/** Returns the function that gives the centre of a cell of the well, in CSS pixels. */
export async function wellOf(page: Page) {
  const [x, y, cell] = await page.$eval('.hud', (hud) =>
    ['--well-x', '--well-y', '--cell'].map((name) => parseFloat(hud.style.getPropertyValue(name))),
  );
  return Object.assign((row: number, col: number) => [x + (col + 0.5) * cell, y + (row + 0.5) * cell], { cell });
}

/** The bot's whole game, played in Node. */
export function botGame(options, untilMs: number) {
  const world = startWorld(options);
  createBot(world, { keyMs: 10 }).playTo(untilMs);
  return world;
}

/** Types a modern game's log on the real keyboard, each key at its own millisecond. */
export async function typeLog(page: Page, log) {
  let nowMs = 0;
  for (const { type, time, action } of log) {
    if (time > nowMs) await run(page, time - nowMs, time - nowMs > 30 ? 1000 : 1);
    nowMs = time;
    await page.keyboard[type === 'press' ? 'down' : 'up'](MODERN_KEYS[action]);
  }
}

/** A standard gamepad that the test holds. Give `prepare` to `open`. */
export const FAKE_PAD = {
  prepare: (page: Page) =>
    page.addInitScript(() => {
      window.pad = null;
      navigator.getGamepads = () => [null, window.pad];
    }),
  plug: (page: Page) =>
    page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      dispatchEvent(new Event('gamepadconnected'));
    }),
  /** These buttons are down, and no others, for `ms`. */
  async hold(page: Page, down: number[], ms = 16) {
    await page.evaluate((down) => {
      for (const [index, button] of window.pad.buttons.entries()) button.pressed = down.includes(index);
    }, down);
    await run(page, ms);
  },
  async tap(page: Page, ...buttons: number[]) {
    for (const button of buttons) {
      await FAKE_PAD.hold(page, [button]);
      await FAKE_PAD.hold(page, [], 80);
    }
  },
};

/** As `typeLog`, but from inside the page, which is quick enough for a whole game. Keys before `fromMs` are left out. */
export function sendLog(page: Page, log, fromMs = 0) {
  const keys = log.filter(({ time }) => time >= fromMs).map((entry) => ({ ...entry, code: MODERN_KEYS[entry.action] }));
  return page.evaluate(
    async ([keys, nowMs]) => {
      for (const { type, time, code } of keys) {
        if (time > nowMs) await window.clock.run(time - nowMs, 40, false);
        nowMs = time;
        document.body.dispatchEvent(new KeyboardEvent(type === 'press' ? 'keydown' : 'keyup', { code, bubbles: true }));
      }
    },
    [keys, fromMs],
  );
}
