import { expect, test } from 'vitest';
import { importShaderFiles } from '../../../src/shader/import/import-files.ts';
import { pictureIdOf } from '../../../src/shader/pictures.ts';
import { readScreen } from '../../../src/shader/retroarch/check.ts';
import { joinRetroArch, splitRetroArch } from '../../../src/shader/retroarch/sections.ts';
import { COPY, fileOf, passOf } from './support.ts';

const importOf = (files) => importShaderFiles(Object.entries(files).map(([name, text]) => fileOf(name, text)));

async function onlyScreenOf(files) {
  const { shaders, refusals } = await importOf(files);
  expect(refusals).toEqual([]);
  expect(shaders.map(({ layer }) => layer)).toEqual(['screen']);
  return { ...shaders[0], ...readScreen(shaders[0].source).screen };
}

const refusalsOf = async (files) => (await importOf(files)).refusals.map(({ reason, detail }) => [reason, detail]);
const valuesOf = ({ widgets }) => Object.fromEntries(widgets.map(({ id, initial }) => [id, initial]));

test('a lone .glsl is a screen of one pass, with a source resolution to choose', async () => {
  const screen = await onlyScreenOf({ 'scan lines.glsl': COPY });
  expect(screen.name).toBe('scan lines');
  expect(screen.shaders.map(({ name, code }) => [name, code])).toEqual([['scan_lines', COPY]]);
  expect(valuesOf(screen)).toEqual({ SOURCE_LINES: 240 });
  expect(joinRetroArch(splitRetroArch(screen.source))).toBe(screen.source);
});

test('a preset is read with its quotes, comments, BOM, CRLF, backslashes and letter case', async () => {
  const preset = [
    '\uFEFFShaders = "2" # two',
    '# shader0 = other.glsl',
    'shader0 = "Shaders\\First.GLSL"',
    'FILTER_LINEAR0 = True',
    'scale_type_x0 = absolute',
    'scale_x0 = 64 // texels',
    'float_framebuffer0 = "true"',
    'shader1=./shaders/../shaders/first.glsl',
    'wrap_mode1 = "repeat"',
    'frame_count_mod1 = 2',
  ].join('\r\n');
  const { preset: read, source } = await onlyScreenOf({
    'a/p.glslp': preset,
    'a/shaders/first.glsl': COPY,
    'a/README': '',
  });
  expect(read.passes).toMatchObject([
    {
      sampling: { isLinear: true, wrap: 'clamp_to_border' },
      scales: [
        { type: 'absolute', factor: 64 },
        { type: 'source', factor: 1 },
      ],
      format: 'float',
    },
    { sampling: { isLinear: false, wrap: 'repeat' }, scales: null, format: 'byte', frameCountMod: 2 },
  ]);
  expect(splitRetroArch(source).sections.map(({ name }) => name)).toEqual(['preset', 'first']);
});

test('files that are dropped loose are found by name, and those of one name by their folders', async () => {
  const { shaders, preset, pictures } = await onlyScreenOf({
    'p.glslp':
      'shaders = 2\nshader0 = ../x/b/pass.glsl\nshader1 = ../x/a/pass.glsl\ntextures = "LUT;"\nLUT = ../img/lut.png',
    'a/pass.glsl': `// a\n${COPY}`,
    'b/pass.glsl': `// b\n${COPY}`,
    'lut.png': 'bytes',
  });
  expect(shaders.map(({ name, code }) => `${name} ${code[3]}`)).toEqual(['pass b', 'pass-2 a']);
  const id = pictureIdOf(fileOf('', 'bytes').bytes);
  expect([preset.textures[0].file.value, [...pictures.keys()]]).toEqual([`picture:${id}`, [id]]);
});

test('the values of a preset and of what it references go to the sliders, even beyond their range', async () => {
  const sliders = ['r', 'R', 'KEPT'].map((id) => `#pragma parameter ${id} "${id}" 0.5 0.0 1.0 0.1`).join('\n');
  const { shaders } = await importOf({
    'top.glslp': '#reference "base/base.glslp"\nR = "3"',
    'base/base.glslp': 'shaders = 1\nshader0 = pass.glsl\nparameters = "r;R"\nr = 0.25\nR = 0.75',
    'base/pass.glsl': `#include "inc/sliders.h"\n// #include "gone.h"\n${COPY}`,
    'base/inc/sliders.h': sliders,
  });
  expect(valuesOf(readScreen(shaders[0].source).screen)).toEqual({ SOURCE_LINES: 240, r: 0.25, R: 3, KEPT: 0.5 });
});

test('every missing part is named', async () => {
  const files = {
    'p.glslp': 'shaders = 2\nshader0 = here.glsl\nshader1 = s/gone.glsl\ntextures = MASK\nMASK = mask.png',
    'here.glsl': `#include "lost.h"\n${COPY}`,
  };
  expect(await refusalsOf(files)).toEqual([['presetMissing', 'lost.h, s/gone.glsl, mask.png']]);
});

test.each([
  ['scale0 = 2', 'presetKey', 'shaders'],
  ['shaders = many', 'presetValue', 'shaders'],
  ['shaders = 1e9', 'presetCount', 'shaders'],
  ['shaders = 2\nshader0 = a.glsl', 'presetKey', 'shader1'],
  ['shaders = 1\nshader0 = a.glsl\nscale_type0 = window', 'presetValue', 'scale_type0'],
  ['shaders = 1\nshader0 = a.glsl\nscale_type0 = source\nscale0 = -1', 'presetValue', 'scale0'],
  ['#reference "p.glslp"', 'presetCircle', 'p.glslp'],
])('the preset %j is refused', async (text, reason, detail) => {
  expect(await refusalsOf({ 'p.glslp': text, 'a.glsl': COPY })).toEqual([[reason, detail]]);
});

test('a preset that is too long loses its comments, but for the licence', async () => {
  const code = `/* Licence */\n${passOf('vec4(1.0)', '// remark\n'.repeat(30_000))}`;
  const { source, notes } = await onlyScreenOf({ 'long.glsl': code });
  expect([source.includes('/* Licence */'), source.includes('remark'), notes]).toEqual([
    true,
    false,
    [{ kind: 'comments' }],
  ]);
});
