import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from './built-command.ts';

const folder = builtCommand();
const sample = readFileSync('tests/samples/replay-v1-modern.json', 'utf8');

function verify(content, args = ['game.json']) {
  writeFileSync(join(folder, 'game.json'), content);
  return spawnSync(process.execPath, ['main.js', 'verify', ...args], { cwd: folder, encoding: 'utf8' });
}

test('a true replay prints its result and exits 0, in UTF-16 too', () => {
  const { status, stdout } = verify(Buffer.from(`\ufeff${sample}`, 'utf16le'));
  expect(status).toBe(0);
  expect(readFileSync('docs/replays.md', 'utf8').replaceAll('\r\n', '\n')).toContain(stdout);
  expect(stdout).toContain('score  8483\n');
});

test('an edited score exits 1, and is shown beside the real one', () => {
  const { status, stdout } = verify(sample.replace('8483', '9999'));
  expect([status, stdout]).toEqual([1, expect.stringContaining('score  8483 (recorded: 9999)')]);
});

test('a true match exits 0, and one with another winner exits 1', () => {
  const match = readFileSync('tests/samples/match-v1.json', 'utf8');
  expect(verify(match)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^players\[0\]\.attack +44$/m) });
  const edited = verify(match.replace('"winner": 0', '"winner": 1'));
  expect(edited).toMatchObject({ status: 1, stdout: expect.stringMatching(/^winner +0 \(recorded: 1\)$/m) });
});

test.each([
  ['truncated', sample.slice(0, 900), undefined],
  ['not a JF/So replay', 'hello', undefined],
  ['newer', sample.replace('"version": 1', '"version": 99'), undefined],
  ['48 hours', sample.replace('40780', '31536000000000'), undefined],
  ['no such file', '', ['missing.json']],
  ['one file', '', []],
])('what cannot be read exits 2 with one line that says "%s"', (words, content, args) => {
  const { status, stdout, stderr } = verify(content, args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(new RegExp(`^jfso: .*${words}.*\\n$`))]);
});

test('a cheese race is named with its size, and the rows left are checked', () => {
  const cheese = readFileSync('tests/samples/replay-v2-cheese.json', 'utf8');
  const { status, stdout } = verify(cheese.replace('"cheeseLeft": 0', '"cheeseLeft": 2'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^modern cheese-12, seed 4\n.*\nMismatch in cheeseLeft\./s);
});
