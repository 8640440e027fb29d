// `CHROME_PATH=... npm run pictures [PRESET...]` draws the pictures by which the settings offer the presets.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { build } from 'vite';

/** @type {(stepMs: number, fromMs: number, toMs: number) => number[]} */
const every = (stepMs, fromMs, toMs) =>
  Array.from({ length: (toMs - fromMs) / stepMs + 1 }, (_, step) => fromMs + step * stepMs);

const WHOLE = [0, 0, 1, 1];
const USUAL = { widthPx: 640, heightPx: 400, keptWidthPx: 200, timesMs: [0, 1300, 1950] };
const LAYERS = {
  block: { folder: 'shaders', widthPx: 1280, heightPx: 800, crop: [0.385, 0.745, 0.14, 0.14] },
  backdrop: { folder: 'shaders/backdrops', crop: WHOLE },
  screen: { folder: 'shaders/screens', widthPx: 960, heightPx: 600, crop: [0.57, 0.13, 0.27, 0.27] },
};
/**
 * These show only in motion, or from further away.
 @type {Record<string, object>} */
const SHOTS = {
  fluid: { timesMs: every(100, 0, 3000), widthPx: 480, heightPx: 300 },
  phosphor: { timesMs: every(50, 900, 1650), widthPx: 640, heightPx: 400, crop: [0.2, 0.1, 0.6, 0.6] },
  shockwave: { timesMs: [0, 1300, 1990, 2000, 2200], crop: [0.1, 0.2, 0.8, 0.8] },
  arcade: { widthPx: 320, heightPx: 200, crop: [0, 0.4, 0.6, 0.6] },
};

/** @type {import('vite').LibraryOptions} */
const lib = { entry: 'scripts/preset-pictures/scene.ts', formats: ['iife'], name: 'scene' };
const built = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
const [{ output }] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built);
const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH,
  args: ['--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const wanted = process.argv.slice(2);
  for (const [layer, { folder, ...framing }] of Object.entries(LAYERS)) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.frag'))) {
      const preset = file.replace('.frag', '');
      if (wanted.length > 0 && !wanted.includes(preset)) continue;
      const sources = { [layer]: readFileSync(`${folder}/${file}`, 'utf8') };
      const shot = { ...USUAL, ...framing, ...SHOTS[preset], sources };
      const picture = await page.evaluate((shot) => Reflect.get(window, 'scene').shoot(shot), shot);
      writeFileSync(`src/ui/preset-pictures/${layer}-${preset}.webp`, picture, 'base64');
    }
  }
} finally {
  await browser.close();
}
