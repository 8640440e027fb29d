import { expect, test } from 'vitest';
import { prepare } from '../../src/shader/prepare.ts';

const widgetsOf = (source: string) => prepare('block', source).widgets;
const pragmasOf = (source: string) => prepare('block', source).pragmas;

test.each([
  ['#pragma parameter A "Gain" 1.0 0.0 2.0 0.5', 0.5],
  ['#pragma\tparameter\tA\t"Gain"\t1.0\t0.0\t2.0\t0.5', 0.5],
  ['  #  pragma parameter A"Gain"1. .0 2 5e-1', 0.5],
  ['#pragma parameter A "Gain" 1.0f 0.0f +2.0f 0.5f', 0.5],
  ['#pragma parameter A "Gain" 1.0 0.0 2.0', null],
  ['#pragma parameter A "Gain" 1.0 0.0 2.0 0.0', null],
  ['#pragma parameter A "Gain" 1.0 0.0 2.0 // 0.5', null],
  ['#pragma parameter A "Gain" 1.0 /* été */ 0.0 2.0 0.5//x', 0.5],
  ['#pragma parameter A "Gain" \\\r\n 1.0 2.0 0.0\r\n', null],
  ['\uFEFF#pragma Parameter A "Gain"\u00a01 0 2', null],
])('%j is a slider from 0 to 2', (line, step) => {
  expect(widgetsOf(line)).toEqual([
    { type: 'parameter', id: 'A', description: 'Gain', line: 1, initial: 1, min: 0, max: 2, step },
  ]);
});

test('a range grows to hold its initial value, and a heading stays one', () => {
  const source = '#pragma parameter A "a" 5 0 1\n#pragma parameter H "// Mask /* */" 1 0 0 1';
  expect(widgetsOf(source)).toMatchObject([
    { min: 0, max: 5 },
    { description: '// Mask /* */', min: 0, max: 0 },
  ]);
});

test('the first of two sliders with one name counts, and every heading does', () => {
  const lines = ['A "one" 0 0 1', 'A "two" 0 0 1', 'gap "three" 0 0 0', 'gap "four" 0 0 0'];
  const widgets = widgetsOf(lines.map((line) => `#pragma parameter ${line}`).join('\n'));
  expect(widgets.map(({ description }) => description)).toEqual(['one', 'three', 'four']);
});

test('a colour may be short or in capitals', () => {
  const widgets = widgetsOf('#pragma color A "a" #F4C\n#pragma color B "b" #FF40C0 // pink');
  expect(widgets.map(({ initial }) => initial)).toEqual(['#ff44cc', '#ff40c0']);
});

test('a pragma in a comment, or of another program, is passed over', () => {
  const source = '// #pragma halo 1\n/*\n#pragma parameter A "a" 0 0 1\n*/\n#pragma optimize(off)';
  expect(pragmasOf(source)).toMatchObject({ tunables: [], faults: [], halo: 0.4 });
});

test.each([
  ['parameter', 'A "a" 0,5 0 1'],
  ['parameter', 'A a 0.5 0 1'],
  ['parameter', 'A "a" 0.5 0'],
  ['parameter', 'A "a" 0.5 0 1e999'],
  ['color', 'A "a" #12345'],
  ['color', 'A "a" red'],
  ['halo', '-1'],
  ['halo', '5'],
  ['halo', ''],
  ['bake_small', '11'],
])('#pragma %s %s is a fault on its line', (name, rest) => {
  expect(pragmasOf(`/*\n*/\n#pragma ${name} ${rest}`).faults).toEqual([{ name, line: 3 }]);
});
