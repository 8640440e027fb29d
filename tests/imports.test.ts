import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { MODE_NAMES } from '../src/engine/rules/modes.ts';
import { RULES_NAMES } from '../src/engine/rules/rule-sets.ts';

/** From the bottom up. A folder may import only from the layers before its own. */
const LAYERS = [
  ['engine'],
  ['bot', 'shader', 'input'],
  ['online'],
  ['text', 'audio'],
  ['storage', 'render'],
  ['session'],
  ['ui'],
  ['pages', 'server'],
  ['cli'],
];
const PAGES = ['play', 'versus', 'room', 'replays', 'lab', 'bench'];
const IMPURE = /\b(Date\.now|new Date|performance\.|window\.|document\.|setTimeout|Math\.random)/;

const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));
const pageOf = (file) => PAGES.find((page) => file.startsWith(`pages/${page}/`));

const sources = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = readFileSync(`src/${file}`, 'utf8');
    // Imports of types count too: a reader has to follow them.
    const names = [...text.matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, name]) => name);
    const paths = names.filter((name) => name.startsWith('.')).map((name) => posix.join(posix.dirname(file), name));
    const packages = names.filter((name) => !name.startsWith('.'));
    return { file, text, packages, imports: paths.filter((path) => !path.startsWith('..')) };
  });

function importsWhere(isWrong) {
  return sources.flatMap(({ file, imports }) =>
    imports.filter((other) => isWrong(file, other)).map((other) => `${file} imports ${other}`),
  );
}

function circlesIn(graph) {
  const done = new Set();
  function walk(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (done.has(file)) return [];
    done.add(file);
    return (graph.get(file) ?? []).flatMap((next) => walk(next, [...path, file]));
  }
  return [...graph.keys()].flatMap((file) => walk(file, []));
}

test('every folder has a layer, and imports only from the layers under it', () => {
  expect([...new Set(sources.map(({ file }) => folderOf(file)))].sort()).toEqual(LAYERS.flat().sort());
  expect(importsWhere((file, other) => folderOf(file) !== folderOf(other) && layerOf(other) >= layerOf(file))).toEqual(
    [],
  );
});

test('no page imports another, and of the shell only main.tsx imports a page', () => {
  const isInShellOrPage = (file) => folderOf(file) === 'pages' && file !== 'pages/main.tsx';
  expect(
    importsWhere((file, other) => isInShellOrPage(file) && pageOf(other) && pageOf(other) !== pageOf(file)),
  ).toEqual([]);
});

test('there is no import circle', () => {
  expect(circlesIn(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] })))).toEqual(['b > c > b']);
  expect(circlesIn(new Map(sources.map(({ file, imports }) => [file, imports])))).toEqual([]);
});

test('the engine imports only bitecs, and reads no clock, page or outside randomness', () => {
  const engine = sources.filter(({ file }) => folderOf(file) === 'engine');
  expect(new Set(engine.flatMap(({ packages }) => packages))).toEqual(new Set(['bitecs']));
  expect(engine.filter(({ text }) => IMPURE.test(text)).map(({ file }) => file)).toEqual([]);
});

test('online play imports only valibot, and reads no clock, page or outside randomness', () => {
  const online = sources.filter(({ file }) => folderOf(file) === 'online');
  expect(new Set(online.flatMap(({ packages }) => packages))).toEqual(new Set(['valibot']));
  expect(online.filter(({ text }) => IMPURE.test(text)).map(({ file }) => file)).toEqual([]);
});

test('the shader compiler imports no package, so it runs in Node', () => {
  expect(sources.filter(({ file }) => folderOf(file) === 'shader').flatMap(({ packages }) => packages)).toEqual([]);
});

test('no code tests for a mode or a rule set by its name', () => {
  const names = [...MODE_NAMES, ...RULES_NAMES].join('|');
  const byName = new RegExp(`([!=]==|case) '(${names})'|(MODES|RULE_SETS)\\.(${names})`);
  expect(sources.filter(({ text }) => byName.test(text)).map(({ file }) => file)).toEqual([]);
});

test('the command imports only packages that are installed with it', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const reached = new Set(['cli/main.ts']);
  const missing = [];
  for (const file of reached) {
    const text = sources.find((source) => source.file === file)?.text.replace(/^import type [^;]*;/gm, '') ?? '';
    for (const [, name] of text.matchAll(/(?:from |import\()'([^']+)'/g)) {
      if (name.startsWith('.')) reached.add(posix.join(posix.dirname(file), name));
      else if (!name.startsWith('node:') && !(name in dependencies)) missing.push(`${file} imports ${name}`);
    }
  }
  expect(reached.has('pages/bench/results/read.ts')).toBe(true);
  expect(missing).toEqual([]);
});

test('of the commands only host loads Colyseus, and the engine loads no server code', () => {
  function loadedBy(entry) {
    const files = new Set([entry]);
    const reached = (file) => sources.find((source) => source.file === file);
    for (const file of files) for (const next of reached(file)?.imports ?? []) files.add(next);
    return [...files].flatMap((file) => [file, ...(reached(file)?.packages ?? [])]);
  }
  const commands = sources.find(({ file }) => file === 'cli/main.ts').imports;
  expect(commands.filter((file) => loadedBy(file).includes('@colyseus/core'))).toEqual(['cli/host.ts']);
  expect(loadedBy('engine/index.ts').filter((name) => !name.startsWith('engine/') && name !== 'bitecs')).toEqual([]);
});
