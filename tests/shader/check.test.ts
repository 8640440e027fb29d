import { expect, test } from 'vitest';
import { checkShader } from '../../src/shader/check.ts';

const shade = (body) => `vec4 shade(Block b) {\n  ${body}\n  return vec4(1);\n}`;
const LOOP = shade('for (int i = 0; i < n; i++) {}');

/** Checks a block shader with a linker that gives each of `answers` in turn. */
async function check(source, ...answers) {
  const linked = [];
  const freed = [];
  async function link({ fragment }) {
    const index = linked.push(fragment) - 1;
    return { isLinked: true, log: '', uniforms: [], free: () => freed.push(index), ...answers[index] };
  }
  const { checked, problems } = await checkShader(link, 'block', source);
  return { checked, linked, freed, found: problems.map(({ severity, kind, line }) => [severity, kind, line]) };
}

test('a shader with a loop is linked once, with the loop guarded', async () => {
  const { checked, linked, found } = await check(LOOP);
  expect([found, checked.link.isLinked, checked.guarded.loops]).toEqual([[], true, [2]]);
  expect(linked).toEqual([expect.stringContaining('jfso_turn(( i < n)')]);
});

test.each([
  ['for (int i = 0; i < 3; i++) {}', { loops: 0, isProbed: false }],
  ['for (int i = 0; i < 1000; i++) {}', { loops: 0, isProbed: true }],
  ['for (int i = 0; i < 10000; i++) {}', { loops: 1, isProbed: true }],
  ['for (int i = 0; i < 3; i++) {\n#ifdef GL_X\ni--;\n#endif\n}', { loops: 1, isProbed: true }],
])('a fixed loop is timed or guarded only if it is long, or an #if may change it: %s', async (loop, expected) => {
  const { guarded, isProbed } = (await check(shade(loop))).checked;
  expect({ loops: guarded.loops.length, isProbed }).toEqual(expected);
});

test.each([
  [' '.repeat(200_001), ['error', 'size', null]],
  [`\n#pragma halo 9\n${LOOP}`, ['error', 'halo', 2]],
])('a text that is too long or has a bad pragma never reaches the linker (%#)', async (source, problem) => {
  expect(await check(source)).toEqual({ checked: undefined, linked: [], freed: [], found: [problem] });
});

test('errors are those of the text without its guard', async () => {
  const failure = (line) => ({ isLinked: false, log: `ERROR: 0:${line}: syntax error` });
  const { checked, linked, freed, found } = await check(LOOP, failure(2), failure(3));
  expect([checked, found, freed]).toEqual([undefined, [['error', 'compiler', 3]], [0, 1]]);
  expect(linked[1]).not.toContain('jfso_turn(');
});

test('a loop that macros hide is guarded once they are expanded', async () => {
  const { checked, freed } = await check(`#define REPEAT for\n${shade('REPEAT (int i = 0; i < n; i++) {}')}`);
  expect([checked.guarded.loops, checked.guarded.unfollowed, freed]).toEqual([[3], null, [0]]);
  expect(checked.glsl).toContain('jfso_turn(( i < n)');
});

test('a loop that links only without its guard is marked as unfollowed', async () => {
  const { checked } = await check(LOOP, { isLinked: false }, {}, { isLinked: false });
  expect(checked.guarded.unfollowed).toBe(2);
  expect(checked.glsl).not.toContain('jfso_turn(');
});

test('a uniform that nothing sets is a warning, and a texture is an error that frees the program', async () => {
  const source = `uniform float gain;\n${shade('')}`;
  const plain = await check(source, { uniforms: [{ name: 'gain', isResource: false }] });
  expect([plain.found, plain.freed]).toEqual([[['warning', 'unfed', 1]], []]);
  const texture = await check(source, { uniforms: [{ name: 'gain', isResource: true }] });
  expect([texture.checked, texture.found, texture.freed]).toEqual([undefined, [['error', 'texture', 1]], [0]]);
});

test('a comment that is never closed is an error on its line, or a warning if nothing is missing', async () => {
  const cut = await check(shade('/* closed */\n/*/ open'), { isLinked: false, log: 'ERROR: 0:9: syntax error' });
  expect(cut.found).toEqual([['error', 'comment', 3]]);
  const whole = await check(`${shade('// /*')}\n/* notes`);
  expect([whole.found, whole.checked.link.isLinked]).toEqual([[['warning', 'comment', 5]], true]);
});

test.each([
  ['paramter', 'parameter'],
  ['param', 'parameter'],
  ['colour', 'color'],
  ['hlao', 'halo'],
  ['bake-small', 'bake_small'],
  ['skip_covered_halos', 'skip_covered_halo'],
])('#pragma %s is pointed out as %s, and stops nothing', async (word, meant) => {
  const link = async () => ({ isLinked: true, log: '', uniforms: [] });
  const { checked, problems } = await checkShader(link, 'block', `\n#pragma ${word} 1\n${shade('')}`);
  expect([problems, checked.link.isLinked]).toEqual([
    [{ severity: 'warning', kind: 'typo', line: 2, detail: meant }],
    true,
  ]);
});

test('the pragmas of other programs are passed over', async () => {
  const words = ['optimize(off)', 'debug(on)', 'STDGL invariant(all)', 'stage vertex', 'name A', 'format R8', 'once'];
  expect((await check(`${words.map((word) => `#pragma ${word}\n`).join('')}${shade('')}`)).found).toEqual([]);
});

const doubling = (count, level) => Array.from({ length: count }, (_, i) => `${level(i + 1, i)}\n`).join('');
const functions = (count) =>
  `float f0(float x) { return sin(x); }\n${doubling(count, (n, m) => `float f${n}(float x) { return f${m}(x) + f${m}(x + 1.); }`)}`;
const macros = (count) => `#define f0(x) sin(x)\n${doubling(count, (n, m) => `#define f${n}(x) f${m}(x) + f${m}(x)`)}`;

test.each([
  ['13 functions', `${functions(12)}${shade('f12(1.);')}`, 12],
  ['100 functions', `${functions(99)}${shade('f99(1.);')}`, 12],
  ['15 macros', `${macros(14)}${shade('f14(1.);')}`, 16],
  ['100 macros', `${macros(99)}${shade('f99(1.);')}`, null],
])('%s that each call the one before twice are held before the driver sees them', async (_, source, line) => {
  expect(await check(source)).toEqual({ checked: undefined, linked: [], freed: [], found: [['hold', 'large', line]] });
});

test.each([
  ['is never called', `${functions(12)}${shade('')}`],
  ['is switched off', `${functions(12)}${shade('\n#if 0\nf12(1.);\n#endif')}`],
])('a huge function that %s costs nothing', async (_, source) => {
  expect(await check(source)).toMatchObject({ found: [], checked: { isProbed: false } });
});

test('a large shader with no loop is probed too', async () => {
  expect((await check(`${functions(8)}${shade('f8(1.);')}`)).checked.isProbed).toBe(true);
});

test('#pragma bake names the states that age, and a bad one is pointed out but stops nothing', async () => {
  const link = async () => ({ isLinked: true, log: '', uniforms: [] });
  const check = (rest) => checkShader(link, 'block', `#pragma bake ${rest}\n${shade('')}`);
  expect((await check('0.5 locked, GHOST')).checked.pragmas.bake).toEqual({
    seconds: 0.5,
    states: ['LOCKED', 'GHOST'],
  });
  expect((await check('0')).checked.pragmas.bake.states).toEqual(['FALLING', 'LOCKED', 'GHOST', 'PREVIEW']);
  const { checked, problems } = await check('0.5 SETTLED');
  expect([checked.pragmas.bake, problems]).toEqual([
    null,
    [{ severity: 'warning', kind: 'bake', line: 1, detail: '' }],
  ]);
});
