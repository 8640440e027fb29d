import { expect, test } from 'vitest';
import { checkShader } from '../../src/shader/check.ts';

const SOURCE = 'vec4 shade(Block b) {\n  return vec4(1.0);\n}';
const LOG = "0:78(48): warning: `webgl_637c' used uninitialized\nWARNING: 0:2: 'x' : unused";

const checkWith = (isLinked) =>
  checkShader(async () => ({ isLinked, log: LOG, uniforms: [], free() {} }), 'block', SOURCE);

test('a driver’s own warnings do not stop a program that has linked, and the browser’s are shown', async () => {
  const { checked, problems } = await checkWith(true);
  expect(checked).toBeDefined();
  expect(problems).toMatchObject([{ severity: 'warning', line: 2 }]);
});

test('they are shown if it has not', async () => {
  const { checked, problems } = await checkWith(false);
  expect(checked).toBeUndefined();
  expect(problems).toMatchObject([{ severity: 'error', line: null }, { severity: 'warning' }]);
});
