import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file)),
);

/** Each `js` block that imports the package, and the `text` block after it, if that is what comes next. */
function examplesOf(page) {
  const text = readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n');
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.flatMap(({ 1: language, 2: code, index }, place) => {
    if (language !== 'js' || !/from ['"]jfso['"]/.test(code)) return [];
    const next = blocks[place + 1];
    const line = text.slice(0, index).split('\n').length;
    return [{ page, line, code, output: next?.[1] === 'text' ? next[2] : 'a text block with what this prints' }];
  });
}

const examples = pages.flatMap(examplesOf);
let project = '';

beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), 'jfso-docs-'));
  const outDir = join(project, 'node_modules', 'jfso');
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: 'src/engine/index.ts', outDir, emptyOutDir: false },
  });
  writeFileSync(join(outDir, 'package.json'), JSON.stringify({ type: 'module', exports: './index.js' }));
}, 60_000);

afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the manual has examples', () => {
  expect(examples.length).toBeGreaterThan(0);
});

test.each(examples)('the example in $page at line $line prints what it says', ({ code, output }) => {
  writeFileSync(join(project, 'example.mjs'), code);
  const env = { ...process.env, FORCE_COLOR: '0' };
  expect(execFileSync(process.execPath, ['example.mjs'], { cwd: project, encoding: 'utf8', env })).toBe(output);
});
