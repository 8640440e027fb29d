import { expect, test } from 'vitest';
import { tokensOf } from '../../src/shader/plain-glsl.ts';
import { unrolledSizeOf } from '../../src/shader/unrolled-size.ts';

const sizeOf = (body) => unrolledSizeOf(tokensOf(`void f() { ${body} }`));
/** How many times four more tokens in place of `@` count. */
const turnsOf = (body) => (sizeOf(body.replace('@', 'x = y;')) - sizeOf(body.replace('@', ''))) / 4;

test.each([
  ['for (int i = 0; i < 5; i++) { @ }', 5],
  ['for (int i = 0; i <= 5; ++i) { @ }', 6],
  ['for (float t = 0.; t < 2.5; t++) { @ }', 3],
  ['for (int i = 0; i < 5; i++) for (int k = 0; k < 3; k++) { @ }', 15],
  ['for (int i = 0; i < 5; i++) x += float(i) * a[i] + g(i + 1); @', 1],
  ['for (int i = 0; i < 5; i++) if (i == 2) break; else { @ }', 5],
])('in `%s`, @ runs at most %i times', (body, turns) => {
  expect(turnsOf(body)).toBe(turns);
});

test('a function counts once for each turn that calls it', () => {
  const size = (body) => unrolledSizeOf(tokensOf(`void g() { ${body} } void f() { for (int i = 0; i < 7; i++) g(); }`));
  expect(size('x = y;') - size('')).toBe(4 * 7);
});

test.each(['i--;', '--i;', 'x = a + i++;', 'i = 0;', 'i -= 1;', 'i >>= 1;', '(i)--;', 'g(i);', 'g(x, i, y);'])(
  'a loop whose body has `%s` may never end',
  (statement) => {
    expect(sizeOf(`for (int i = 0; i < 5; i++) if (x) y++; else ${statement}`)).toBe(Infinity);
  },
);

test.each([
  'for (int i = 0; i < n; i++);',
  'for (int i = 0; i < 5; k++);',
  'for (int i = 0; k < 5; i++);',
  'for (int i = 0; i < 5 || x; i++);',
  'for (int i = -9999999; i < 5; i++);',
  'for (float t = 0.; t < 1e9; t++);',
  'for (float t = 0.; t < 99999999.; t++);',
  'for (;;);',
  'for',
  'do {} while (false);',
  'for (int i = 0; i < 0; i++) '.repeat(5000),
])('a loop that is not plainly short has no bound (%#)', (body) => {
  expect(sizeOf(body)).toBe(Infinity);
});
