import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createBuilder } from 'vite';
import { afterAll, beforeAll, inject } from 'vitest';

/** Builds `jfso` beside the page that the other tests use. `run` writes its files, then runs one subcommand. */
export function builtCommand(name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'jfso-command-'));

  beforeAll(async () => {
    const build = { outDir: join(folder, 'node'), emptyOutDir: false };
    const builder = await createBuilder({ logLevel: 'error', environments: { node: { build } } });
    await builder.build(builder.environments.node);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    symlinkSync(inject('siteFolder'), join(folder, 'web'), 'junction');
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(line: string, files: Record<string, string> = {}, onStart = (_child) => {}) {
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
    const options = { cwd: folder, env: { ...process.env, CHROME_PATH: inject('browserPath') } };
    return new Promise((done) => {
      const child = execFile(
        process.execPath,
        ['node/cli.js', name, ...line.split(' ')],
        options,
        (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
      );
      onStart(child);
    });
  }

  return { folder, run };
}
