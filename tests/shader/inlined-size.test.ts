import { expect, test } from 'vitest';
import { inlinedSizeOf } from '../../src/shader/inlined-size.ts';
import { MAX_SOURCE_CHARS, tokensOf } from '../../src/shader/plain-glsl.ts';

const sizeOf = (code) => inlinedSizeOf(tokensOf(code));
/** Its body is 5 tokens, and a call of it 21 more than its own. */
const ONE = 'int one() { return 1; }\n';

test.each([
  ['void main() { x; }', 4],
  [`${ONE}void main() { one(); one(); }`, 10 + 2 * 21],
  [`int one();\nvoid two() { one(); }\n${ONE}void main() { two(); }`, 6 + 16 + 6 + 21],
  ['int f(int a) { return 1; } int f(int a, int b) { a; a; a; a; } void main() { f((1, 2)); }', 11 + 21],
  ['int f(int a) { return 1; } int f(bool a) { f(1); } void main() { f(true); }', 7 + 16 + 7 + 21],
])('%j has a size of %i', (code, total) => {
  expect(sizeOf(code).total).toBe(total);
});

test('a turn is as large as its loop, with what that calls', () => {
  const loops = ['for (;;) one();', 'while (a) if (b) c; else { d; }', 'do { one(); }', 'while (a);', 'after;'];
  const { turns } = sizeOf(`${ONE}void main() {\n${loops.join('\n')}\n}`);
  expect(Object.fromEntries(turns)).toEqual({ 3: 8 + 21, 4: 14, 6: 11 + 21 });
});

test.each(['{', '(', 'f(){', '} f(){f();', 'for(;;)', 'do '])('the longest text of %j is read', (piece) => {
  expect(sizeOf(`void main() { ${piece.repeat(MAX_SOURCE_CHARS / piece.length)} }`).total).toBeGreaterThan(0);
});
