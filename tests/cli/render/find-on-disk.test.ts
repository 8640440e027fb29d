import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { faultLine } from '../../../src/cli/render/fault-line.ts';
import { readJobs } from '../../../src/cli/render/read-jobs.ts';
import { passOf } from '../../shader/retroarch/support.ts';

test('a preset’s files are read from beside it in any letter case, and a fault counts in its own file’s lines', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'jfso-preset-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['presets', 'shaders']) mkdirSync(join(folder, name));
  const [good, bad] = ['good', 'bad'].map((name) => join(folder, 'presets', `${name}.glslp`));
  writeFileSync(join(folder, 'shaders/tint.glsl'), passOf('oops'));
  writeFileSync(good, 'shaders = 1\nshader0 = ..\\Shaders\\Tint.glsl');
  writeFileSync(bad, 'shaders = 2\nshader0 = ../shaders\nshader1 = gone/a.glsl');

  const [{ sources }] = (await readJobs(good, {})).jobs;
  const line = sources.screen.split('\n').findIndex((text) => text.includes('oops')) + 1;
  const fault = { layer: 'screen', pass: 'Tint', line, message: 'what' };
  expect(faultLine('good.glslp', fault, sources)).toBe('good.glslp:11: Tint: what');
  expect((await readJobs(bad, {})).faults[0].message).toContain('missing: ../shaders, gone/a.glsl.');
});
