import { build } from 'vite';
import { open } from '../support/page.ts';

let bundling: Promise<string> | undefined;

async function bundle() {
  const lib = { entry: 'tests/browser/stage/fixture.ts', formats: ['iife'], name: 'fixture' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  return output[0].code;
}

/** A page that draws nothing itself, with fixture.ts as `window.fixture`. */
export async function openFixture(options = {}) {
  bundling ??= bundle();
  const body = await bundling;
  const page = await open('#/replays', options);
  await page.route('**/fixture.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.addScriptTag({ url: 'fixture.js' });
  return page;
}
