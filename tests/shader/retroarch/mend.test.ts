import { expect, test } from 'vitest';
import { withBorders } from '../../../src/shader/retroarch/borders.ts';
import { mend } from '../../../src/shader/retroarch/mend.ts';

const tidy = (code) => code.replace(/\s+/g, ' ').trim();
const inMain = (body) => `uniform int n; uniform vec2 v; float twice(float x) { return x; } void main() { ${body} }`;

test.each([
  ['vec3 x = v.xyxy;', 'vec3 x = vec3(v.xyxy);'],
  ['float x[2.];', 'float x[int(2.)];'],
  ['float x = 1;', 'float x = float(1);'],
  ['float x = n / 2 * v.x;', 'float x = float(n / 2) * v.x;'],
  ['vec2 x = v * ivec2(n);', 'vec2 x = v * vec2(ivec2(n));'],
  ['if (v.x > 0) v.x += -n;', 'if (v.x > float(0)) v.x += float(-n);'],
  ['v.x = n > 0 ? 1 : 0.5;', 'v.x = n > 0 ? float(1) : 0.5;'],
  ['v.x = pow(2, twice(n));', 'v.x = pow(float(2), twice(float(n)));'],
  ['v = clamp(v, 0, 1); int i = max(n, 1);', 'v = clamp(v, float(0), float(1)); int i = max(n, 1);'],
  ['{ float n = 1e-3; n *= 2; } n *= 2;', '{ float n = 1e-3; n *= float(2); } n *= 2;'],
  ['for (int i = 0; i < v.y; i++) {}', 'for (int i = 0; float(i) < v.y; i++) {}'],
  [
    'const float a = sin(1.0); const float b = v.x; const float c = b;',
    'const float a = sin(1.0); float b = v.x; float c = b;',
  ],
])('%s is mended as desktop GLSL reads it', (body, mended) => {
  expect(tidy(mend(inMain(body), true).code)).toBe(inMain(mended));
});

test('a global that is no constant gets its value from a function on its own line', () => {
  expect(mend('uniform float u;\nfloat a = u, b = 1.0;', true)).toMatchObject({
    code: 'uniform float u;\nfloat a ; void jfso_initialize0() { a = u; } float  b = 1.0;',
    initializers: ['jfso_initialize0'],
  });
});

test('a function with a built-in one’s name is renamed, and other overloads stay built in', () => {
  const { code } = mend('float round(float x) { return x; } void main() { round(1.0); round(vec2(1.0)); }', true);
  expect(code).toBe('float jfsoOwnround(float x) { return x; } void main() { jfsoOwnround(1.0); round(vec2(1.0)); }');
});

test('a text that is cut short anywhere, or nested without end, is still given back', () => {
  const code = inMain('struct S { float a[2]; }; for (;;) { v = true ? v.yx : vec2[](v)[0]; return; }');
  for (let end = 0; end < code.length; end++)
    expect(mend(code.slice(0, end), true).code).toBe(code.slice(0, end).trimEnd());
  expect(mend('('.repeat(100_000), true).code).toHaveLength(100_000);
});

test('a sampler’s border follows it through calls', () => {
  const code =
    'uniform sampler2D A; vec4 f(sampler2D s) { textureSize(s, 0); return texture(s, p); } void main() { f(A); }';
  expect(withBorders(code)).toBe(
    'uniform sampler2D A; uniform vec3 jfso_borderA; vec4 f(sampler2D s, vec3 jfso_borders) { textureSize(s, 0); ' +
      'return jfso_texture(s, jfso_borders, p); } void main() { f(A, jfso_borderA); }',
  );
});
