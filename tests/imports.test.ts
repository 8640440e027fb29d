import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** From the bottom up. A folder may import only from the layers before its own. */
const LAYERS = [
  ['engine', 'offline'],
  ['bot', 'input', 'render'],
  ['audio', 'storage'],
  ['session'],
  ['ui', 'library'],
  ['looks'],
  ['app'],
  ['play', 'replays', 'lab', 'bench'],
  ['cli', 'main.tsx'],
];

const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const files = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, folder: file.split('/')[0], text: readFileSync(`src/${file}`, 'utf8') }));

function importsOf({ file, text }) {
  return [...text.matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? { folder: posix.join(posix.dirname(file), name).split('/')[0] } : { package: name },
  );
}

test('every folder has a layer, and imports only from the layers under it', () => {
  expect([...new Set(files.map(({ folder }) => folder))].sort()).toEqual(LAYERS.flat().sort());
  const upwards = files.flatMap((source) =>
    importsOf(source)
      .filter(({ folder }) => folder !== source.folder && layerOf(folder) >= layerOf(source.folder))
      .map(({ folder }) => `${source.file} imports ${folder}`),
  );
  expect(upwards).toEqual([]);
});

test('the engine imports only bitecs, and reads no clock, page or outside randomness', () => {
  const engine = files.filter(({ folder }) => folder === 'engine');
  expect(new Set(engine.flatMap(importsOf).flatMap((one) => one.package ?? []))).toEqual(new Set(['bitecs']));
  const impure = /\b(Date\.now|new Date|performance\.|window\.|document\.|setTimeout|Math\.random)/;
  expect(engine.filter(({ text }) => impure.test(text)).map(({ file }) => file)).toEqual([]);
});
