import { expect, test } from 'vitest';
import { importShaderFiles } from '../../../src/shader/import/import-files.ts';
import { withLayerNote } from '../../../src/shader/import/layer-of-source.ts';
import { prepare } from '../../../src/shader/prepare.ts';
import { writeFrag } from '../../../src/shader/write-frag.ts';
import { presetFiles } from '../../../src/storage/looks/presets.ts';
import { textOfImportRefusal } from '../../../src/ui/import-text.ts';

const SOURCE = '// Été\nvec4 shade(Block b) { return vec4(1); }\n';

async function read(content: string | Buffer) {
  const { shaders, refusals } = await importShaderFiles([{ name: 'a.frag', bytes: Buffer.from(content) }]);
  if (refusals.length > 0) throw new Error(textOfImportRefusal(refusals[0]));
  return { layer: shaders[0].layer, source: shaders[0].source };
}

test('only the tuned values change in a file that is written', () => {
  const frag = (a: string, b: string, c: string) =>
    `#pragma parameter\tA "1.0 $1"\t${a} 0 20 // 1.0\n#pragma parameter B "b" \\\n /* x */ ${b} -1 1\n#pragma color C "c" ${c}\n#pragma parameter D "d" .5f 0 1`;
  expect(writeFrag(frag('1.0', '0', '#fff'), { A: 12, B: -0.1 - 0.2, C: '#102030', gone: 1 })).toBe(
    frag('12.0', '-0.3', '#102030'),
  );
});

test('a value that its pragma no longer allows is written as the slider shows it', () => {
  const source = '#pragma parameter A "a" 0 0 1\n#pragma color B "b" #fff';
  expect(writeFrag(source, { A: 7, B: 1 })).toBe(source.replace('0 0 1', '1.0 0 1'));
});

test.each([...presetFiles.value])('%s goes out tuned, and comes back so in its own layer', async (path, text) => {
  const tuned = prepare('block', text).widgets.map((one) => [one.id, one.type === 'color' ? '#123456' : one.max]);
  const own = /(backdrop|screen)s\//.exec(path)?.[1] ?? 'block';
  const { layer, source } = await read(withLayerNote(writeFrag(text, Object.fromEntries(tuned)), own));
  expect(layer).toBe(own);
  expect(prepare(layer, source).widgets.map(({ id, initial }) => [id, initial])).toEqual(tuned);
});

test.each([
  ['UTF-8 with a BOM and CRLF', `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`],
  ['CR alone', SOURCE.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\uFEFF${SOURCE}`, 'utf16le')],
  ['UTF-16BE with no BOM', Buffer.from(SOURCE, 'utf16le').swap16()],
  ['Latin-1', Buffer.from(SOURCE, 'latin1')],
  ['a last Ctrl+Z', `${SOURCE}\x1a`],
])('%s reads as the same text', async (_, content) => {
  expect(await read(content)).toEqual({ layer: 'block', source: SOURCE });
});

test('a backdrop may have a Block and a shade of its own', async () => {
  const source = 'struct Block { int a; }; vec4 shade(Block b); void mainImage(out vec4 O, vec2 U) {}';
  expect((await read(source)).layer).toBe('backdrop');
});

test.each([
  ['backdrop', '#define paint mainImage\nvoid paint(out vec4 O, vec2 U) {}'],
  ['backdrop', '#define F float\nF shade(F x) { return x; }\nvoid mainImage(out vec4 O, vec2 U) {}'],
  ['block', '#define paint shade\nvec4 paint(Block b) { return vec4(1); }'],
  ['block', '#define B Block\nvoid mainImage(out vec4 O, vec2 U) {}\nvec4 shade(B b) { return vec4(1); }'],
])('a %s shader may reach its entry point through a macro', async (layer, source) => {
  expect(await read(source)).toEqual({ layer, source });
});

test.each(['#define SAME(x) x\nvoid SAME(mainImage)(out vec4 O, vec2 U) {}', '// void mainImage(out vec4 O, vec2 U)'])(
  'the layer of %j is left for the compiler to find',
  async (source) => {
    expect((await read(source)).layer).toBe(null);
  },
);

test.each([
  ['an empty file', '', /empty/],
  ['a binary file', `\x89PNG\0\0${SOURCE}`, /not text/],
  ['one character too many', SOURCE.padEnd(200_001), /too large.*200,000/],
])('%s is refused', async (_, content, why) => {
  await expect(read(content)).rejects.toThrow(why);
});
