import { build } from 'vite';
import { open } from '../support/page.ts';

const bundles: Record<string, Promise<string>> = {};

async function bundle(entry: string) {
  const lib = { entry, formats: ['iife'], name: 'fixture' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  return output[0].code;
}

/** A page that draws nothing itself, with `entry` as `window.fixture`. */
export async function openFixture(options = {}, entry = 'tests/browser/stage/fixture.ts') {
  bundles[entry] ??= bundle(entry);
  const body = await bundles[entry];
  const page = await open('#/replays', options);
  await page.route('**/fixture.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.addScriptTag({ url: 'fixture.js' });
  return page;
}
