import { expect, test } from 'vitest';
import { planPasses } from '../../src/shader/plan-passes.ts';

const text = (...lines) => lines.join('\n');
const faults = (layer, ...lines) =>
  planPasses(layer, text(...lines)).problems.map(({ severity, kind, line }) => [severity, kind, line]);

test('a pass compiles the same text whatever the other passes and its own samplers are', () => {
  const imageOf = (buffer, channel) => {
    const source = text(
      '#pragma pass buffer_a',
      buffer,
      '#pragma pass image',
      channel,
      'i',
      '#pragma pass common',
      'c',
    );
    return planPasses('backdrop', source).passes[1];
  };
  const before = imageOf('a', '#pragma channel 0 buffer_a');
  const after = imageOf('a\nb', '#pragma channel 0 noise nearest');
  expect([before.source, after.source]).toEqual(['c\n\ni', 'c\n\ni']);
  expect([before.lines, after.lines]).toEqual([
    [7, 4, 5],
    [8, 5, 6],
  ]);
});

test('only a pass whose last frame is read has feedback', () => {
  const source = text(
    '#pragma pass buffer_a',
    '#pragma channel 0 buffer_b',
    '#pragma pass buffer_b',
    '#pragma channel 0 buffer_a',
    '#pragma pass image',
    '#pragma channel 3 previous',
  );
  expect(planPasses('backdrop', source).passes.map(({ hasFeedback }) => hasFeedback)).toEqual([false, true, true]);
});

test('a screen reads the scene on channel 0 unless it is bound otherwise', () => {
  const first = (layer, source) => planPasses(layer, source).passes[0].channels[0]?.source;
  expect([first('screen', ''), first('screen', '#pragma channel 0 board'), first('backdrop', '')]).toEqual([
    'scene',
    'board',
    undefined,
  ]);
});

test('sections that cannot run are refused', () => {
  expect(faults('backdrop', '#pragma pass buffer_a', '#pragma pass buffer_a', '#pragma pass buffer_e')).toEqual([
    ['error', 'twice', 2],
    ['error', 'passName', 3],
    ['error', 'noImage', null],
  ]);
});

test('a channel that binds nothing is only a warning, as a released shader may hold any pragma', () => {
  const pragmas = ['0 nosie', '1 buffer_b', '2 scene', '3 noise mipmaps', 'left'].map(
    (rest) => `#pragma channel ${rest}`,
  );
  expect(faults('backdrop', ...pragmas, '#pragma pass forward')).toEqual([
    ['warning', 'channelForm', 4],
    ['warning', 'source', 1],
    ['warning', 'noBuffer', 2],
    ['warning', 'noScene', 3],
  ]);
});
