import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '../../../src/server/server.ts';
import { ensureBrowser } from './install-browser.ts';

declare module 'vitest' {
  interface ProvidedContext {
    siteUrl: string;
    siteFolder: string;
    browserPath: string;
  }
}

/** Builds the page, and serves it as `jfso` does: every browser test runs under its headers. */
export default async function setup({ provide }) {
  provide('browserPath', ensureBrowser());
  const folder = mkdtempSync(join(tmpdir(), 'jfso-site-'));
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '--logLevel', 'error'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  const site = await serveFolder(folder, 0);
  provide('siteUrl', site.url);
  provide('siteFolder', folder);
  return async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  };
}
