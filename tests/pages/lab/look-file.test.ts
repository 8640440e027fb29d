import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOfLook, lookOfFile } from '../../../src/pages/lab/look-file.ts';
import { importShaderFiles } from '../../../src/shader/import/import-files.ts';
import { writeLookFile } from '../../../src/shader/import/look-file.ts';
import { lookOf, shading } from '../../storage/looks/support.ts';

const SAMPLE = readFileSync('tests/samples/look-file-v1.json', 'utf8');
const imported = (text: string) => importShaderFiles([{ name: 'a.look.json', bytes: Buffer.from(text) }]);

test('a look comes back from its file with its presets still presets', async () => {
  const look = lookOf('Mine', shading(null, { GLOW: 2 }));
  const { shaders } = await imported(writeLookFile(fileOfLook(look), new Map()));
  expect(shaders.map(({ layer }) => layer)).toEqual(['block', 'backdrop']);
  expect(lookOfFile(shaders[0].look)).toEqual(look);
});

test('each layer of a file comes with its tuned values in its text, and with its pictures', async () => {
  const { layer, source, pictures } = (await imported(SAMPLE)).shaders[2];
  expect(layer).toBe('screen');
  expect(source).toContain('FADE "Fade" 0.5 ');
  expect(source).toContain(`picture:${[...pictures.keys()]} `);
});

test.each([
  ['newerLook', SAMPLE.replace('"version": 1', '"version": 2')],
  ['damagedLook', SAMPLE.replace('"block"', '"brick"')],
  ['damagedLook', SAMPLE.replace('iVBOR', 'AAAAA')],
  ['json', SAMPLE.slice(0, -9)],
])('a file is refused as %s', async (reason, text) => {
  expect(await imported(text)).toMatchObject({ shaders: [], refusals: [{ reason }] });
});
