import { expect, test } from 'vitest';
import blockHost from '../../shaders/stage/block-host.glsl?raw';

const files = import.meta.glob(['../../shaders/**/*', '../../docs/*.md', '../../README.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Every name in an edge stands for a small positive length, as a pixel's width is. */
const valueOfEdge = (edge) => new Function(`return ${edge.replace(/\b[a-z_][\w.]*/gi, '0.01')}`)();

function reversedSmoothsteps(glsl) {
  const calls = [...glsl.matchAll(/smoothstep\(([-+*/\w. ]+),([-+*/\w. ]+),/g)];
  return calls.filter(([, from, to]) => valueOfEdge(from) > valueOfEdge(to)).map(([call]) => call);
}

test('reversed edges are found, in numbers and in names', () => {
  const calls = ['smoothstep(1.0, 0.5,', 'smoothstep(b.pixel, 0.0,', 'smoothstep(-0.05, -0.05 - pixel,'];
  expect(reversedSmoothsteps(`${calls.join(' x) + ')} x) * smoothstep(-pixel, pixel, x)`)).toEqual(calls);
});

test('no shader or page of ours calls smoothstep with reversed edges, which GLSL leaves undefined', () => {
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['../../shaders/crt.frag', '../../docs/shaders.md']));
  const found = Object.entries(files).flatMap(([path, text]) => reversedSmoothsteps(text).map((call) => [path, call]));
  expect(found).toEqual([]);
});

test('every field of Block states its precision', () => {
  const fields = /struct Block \{([^}]*)\}/.exec(blockHost)[1].match(/\w.*;/g);
  expect(fields).toContain('highp float age;');
  expect(fields.filter((field) => !field.startsWith('highp '))).toEqual([]);
});
