import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { failedLaunch, findBrowser } from '../../src/cli/browser.ts';

const root = mkdtempSync(join(tmpdir(), 'jfso-browser-'));
afterAll(() => rmSync(root, { recursive: true }));

function fileAt(name) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '');
  return path;
}

test('the browser is CHROME_PATH, or else the first on PATH, with Chrome before Edge', () => {
  const [edge, chrome] = ['a/microsoft-edge', 'b/google-chrome'].map(fileAt);
  expect(findBrowser({ PATH: dirname(edge), LOCALAPPDATA: root })).toBe(edge);
  expect(findBrowser({ PATH: `${dirname(edge)}:${dirname(chrome)}` })).toBe(chrome);
  expect(findBrowser({ PATH: dirname(chrome), CHROME_PATH: process.execPath })).toBe(process.execPath);
});

test('Edge is found where Windows keeps it', () => {
  const edge = fileAt('x86/Microsoft/Edge/Application/msedge.exe');
  expect(findBrowser({ 'PROGRAMFILES(X86)': join(root, 'x86') })).toBe(edge);
});

test.each([
  ['does not exist', join(root, 'none')],
  ['is a folder', root],
  ['is not executable', fileAt('notes.txt')],
])('a CHROME_PATH that %s is named', (why, path) => {
  expect(() => findBrowser({ CHROME_PATH: path })).toThrow(`CHROME_PATH is "${path}", which ${why}`);
});

test('so is one that is no browser', () => {
  expect(() => failedLaunch('/bin/true', new Error('closed'), { CHROME_PATH: '/bin/true' })).toThrow(
    'CHROME_PATH is "/bin/true", which did not start',
  );
});
