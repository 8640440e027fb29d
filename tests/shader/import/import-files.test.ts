import { expect, test } from 'vitest';
import { importShaderFiles } from '../../../src/shader/import/import-files.ts';
import { textOfImportNote, textOfImportRefusal } from '../../../src/ui/import-text.ts';

const IMAGE = '/* Licence: CC0 */\nvoid mainImage(out vec4 c, vec2 p) {}';
const info = { id: 'abc123', name: 'Glow\nworm\\', username: 'Zoé' };
const sampler = { filter: 'mipmap', wrap: 'repeat', vflip: 'true', srgb: 'false', internal: 'byte' };

function shader([a, b], input) {
  const inputs = [
    { ...input('buffer', ''), id: b, channel: 0, sampler },
    { ...input('texture', '/media/a/1f7dca9c00.jpg'), channel: 1, sampler },
    { ...input('texture', '/media/a/f735bee500.png'), channel: 2, sampler: { filter: 'nearest', vflip: 'false' } },
  ];
  const renderpass = [
    { type: 'image', name: 'Image', code: IMAGE, inputs, outputs: [] },
    { type: 'buffer', name: 'Buf A', code: '// second', inputs: [], outputs: [{ id: b }] },
    { type: 'buffer', name: '', code: '// first', inputs: [], outputs: [{ id: a }] },
    { type: 'sound', name: 'Sound', code: '// sound' },
    { type: 'common', name: 'Common', code: '// shared\r\n' },
  ];
  return { info, renderpass };
}
const API = { Shader: shader([257, 258], (ctype, src) => ({ ctype, src })) };
const SITE = shader(['4dXGR8', 'XsXGR8'], (type, filepath) => ({ type, filepath }));
const file = (name, value, encoding = 'utf8') => ({
  name,
  bytes: Buffer.from(typeof value === 'string' ? value : JSON.stringify(value), encoding),
});

const SOURCE = `// “Glow worm” by Zoé
// https://www.shadertoy.com/view/abc123
// Licence: CC0
#pragma pass common
// shared

#pragma pass buffer_b
// second

#pragma pass buffer_a
// first

#pragma pass image
#pragma channel 0 buffer_b mipmap repeat
#pragma channel 1 wood mipmap repeat flip
#pragma channel 2 noise nearest
${IMAGE}
`;

test('both shapes of JSON, alone or in a list, give the same text under its author’s name', async () => {
  const files = [
    file('a.json', `\`\`\`json\n${JSON.stringify(API)}\n\`\`\`\n`),
    file('b.txt', SITE, 'utf16le'),
    file('c.json', [SITE, API]),
  ];
  const { shaders, refusals } = await importShaderFiles(files);
  expect(refusals).toEqual([]);
  expect(shaders.map(({ layer, name, source }) => [layer, name, source])).toEqual(
    Array(4).fill(['backdrop', 'Glow worm', SOURCE]),
  );
});

test('the notes name each stand-in and what was left out, but not noise', async () => {
  const { shaders } = await importShaderFiles([file('a.json', API)]);
  expect(shaders[0].notes.map(textOfImportNote)).toEqual([
    'Image, iChannel1 was a picture of Shadertoy’s. Our “wood” stands in for it.',
    'The Sound pass is left out. It changes no picture.',
  ]);
});

test('each broken file is refused by name and cause, and the good shaders still come', async () => {
  const { shaders, refusals } = await importShaderFiles([
    file('cut.json', JSON.stringify(API).slice(0, 99)),
    file('error.json', { Error: 'Shader not found' }),
    file('list.json', [{ renderpass: [{ type: 'image', name: 'Image' }] }, SITE]),
    file('empty.frag', ' '),
    file('long.frag', IMAGE.repeat(9000)),
    file('some/good.frag', IMAGE),
  ]);
  expect(shaders.map(({ name }) => name)).toEqual(['Glow worm', 'good']);
  expect(refusals.map(({ file, reason }) => `${file} ${reason}`)).toEqual([
    'cut.json json',
    'error.json notShadertoy',
    'list.json badPass',
    'empty.frag empty',
    'long.frag largeShader',
  ]);
  expect(textOfImportRefusal(refusals[2])).toMatch(/^Its pass Image /);
});
