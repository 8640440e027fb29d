import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAYERS } from '../../src/shader/layers.ts';
import { presetsOf } from '../../src/storage/looks/presets.ts';

test('each picture in the settings is of a preset, and each layer has some', () => {
  const pictures = readdirSync('src/ui/preset-pictures');
  const presets = LAYERS.flatMap((layer) => presetsOf(layer).map((preset) => `${layer}-${preset}.webp`));
  expect(presets).toEqual(expect.arrayContaining(pictures));
  expect(new Set(pictures.map((name) => name.split('-')[0]))).toEqual(new Set(LAYERS));
});
