import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** A folder in which, for this file's tests, `main.js` is the `jfso` command. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'jfso-command-'));
  beforeAll(async () => {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      ssr: { noExternal: ['bitecs', 'valibot'] },
      build: { ssr: 'src/cli/main.ts', outDir: folder },
    });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
