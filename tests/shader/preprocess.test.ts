import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepare } from '../../src/shader/prepare.ts';
import { expandMacros, textOf } from '../../src/shader/preprocess.ts';

const expanded = (code) => textOf(expandMacros('', code)).replace(/\s/g, '');

test.each([
  ['#define A 1\nA\n#undef A\nA', '1A'],
  ['#define A (x)\nA', '(x)'],
  ['#define F(a, b) b-a\nF((1, 2), F(3, 4)) F', '4-3-(1,2)F'],
  ['#define F() 1\n#define G F\nG()', '1'],
  ['#define T (T * 2)\n#define F(a) a\nF(F(T))', '(T*2)'],
  ['#define A B\n#define B A\nA B', 'AB'],
  ['#if 0\n#define A 1\n#if 1\na\n#else\nb\n#endif\n#elif 1\nA\n#elif 1\nd\n#else\ne\n#endif', 'A'],
  ['#ifdef GL_ES\na\n#endif\n#ifndef GL_ES\nb\n#endif', 'a'],
])('%j expands to %s', (code, text) => {
  expect(expanded(code)).toBe(text);
});

test.each([
  ['N > 1 && N <= 2', true],
  ['1 + N * 3 == 7', true],
  ['(1 + N) * 3 == 7', false],
  ['defined(N) && !defined M', true],
  ['-N / 4 || 0x10 - 020 || (1 << N) != 4', false],
  ['__VERSION__ >= 300', true],
])('#if %s is %s', (condition, isTrue) => {
  expect(expanded(`#define N 2\n#if ${condition}\nyes\n#endif`)).toBe(isTrue ? 'yes' : '');
});

test('expanded text keeps its lines, and joins no signs that were apart', () => {
  expect(textOf(expandMacros('', '#define M -1.5e-3\n\nx+=-M;\ny'))).toBe('\n\nx+=- -1.5e-3 ;\ny');
});

test.each([
  Array.from({ length: 60 }, (_, i) => `#define M${i + 1} M${i} M${i}\n`)
    .join('')
    .concat('M60'),
  `#define D(x) x x\n${'D('.repeat(60)}1${')'.repeat(60)}`,
  `#define D(x) x\n${'D('.repeat(50_000)}`,
])('macros that grow without measure are given up on (%#)', (code) => {
  expect(expandMacros('', code)).toBe(null);
});

test('any half-typed text is read', () => {
  const pieces = [
    '\n#define ',
    '\n#if ',
    '\n#elif ',
    '\n#else',
    '\n#endif',
    '\n#',
    '\n',
    'A',
    'A(',
    'B',
    ' ',
    ...'(),!',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(texts, (words) => Array.isArray(expandMacros('', words.join('')))),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['#if 0\nvec3 iResolution;\n#endif', 'iResolution'],
  ['#ifdef STANDALONE\nvec3 iResolution;\n#endif', 'iResolution'],
  ['#ifndef STANDALONE\nvec3 iResolution;\n#endif', 'jfsoOwniResolution'],
  ['#if 1\nvoid f() {\n#else\nvoid g() {\n#endif\n}\nvec3 iResolution;', 'jfsoOwniResolution'],
])('after %j, iResolution is %s', (head, name) => {
  expect(prepare('backdrop', `${head}\nfloat f() { return iResolution.x; }`).code).toContain(`return ${name}.x`);
});
