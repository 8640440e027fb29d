import { expect, test } from 'vitest';
import { standardShader } from '../../src/render/standard-shader.ts';
import { assembleBlockShader } from '../../src/shader/assemble.ts';
import { prepare } from '../../src/shader/prepare.ts';

const NINE = 'vec2(0, 1), e, p, c, l, le, s, max(a, 0.0), cell';

test.each([
  [`Block(${NINE})`, `Block(${NINE}, 7, 0.0)`],
  ['Block (FIRST, REST)', 'Block (FIRST, REST, 7, 0.0)'],
  [`#define B Block\nB(${NINE})`, `#define B Block\nB(${NINE}, 7, 0.0)`],
  [`Block[1](Block(${NINE}))`, `Block[1](Block(${NINE}, 7, 0.0))`],
])('a released constructor gains the later fields: %s', (source, completed) => {
  expect(prepare('block', source).code).toBe(completed);
});

test.each([`Block(${NINE}, 2, 0.1)`, 'void f() { struct Block { int a; }; Block(1); }', '#define B Block b\nB(1)'])(
  'any other is left as it is: %s',
  (source) => expect(prepare('block', source).code).toBe(source),
);

test('neon pays for neither of the later fields', () => {
  const { glsl, pragmas } = standardShader();
  const switches = (source) => assembleBlockShader(source, pragmas).fragment.match(/(?<=#define JFSO_)(KIND|JOINS)/g);
  expect(switches(glsl)).toBeNull();
  expect(switches('b.kind + b.pieceEdge')).toEqual(['KIND', 'JOINS']);
});
