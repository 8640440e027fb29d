import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardLoops } from '../../src/shader/loop-guard.ts';
import { MAX_SOURCE_CHARS } from '../../src/shader/plain-glsl.ts';
import { prepare } from '../../src/shader/prepare.ts';

const guard = (source: string) => guardLoops(prepare('backdrop', source).code);

test.each([
  ['for(;;);', 'for(;jfso_turn((true), jfso_run0, 1););'],
  ['for(i=f(0);i<g(1,2);i++);', 'for(i=f(0);jfso_turn((i<g(1,2)), jfso_run0, 1);i++);'],
  ['do x++; while(a,b);', 'do x++; while(jfso_turn((a,b), jfso_run0, 1));'],
  ['while(bool b=f());', 'while(bool b=jfso_turn((f()), jfso_run0, 1));'],
  ['#define R(n) for(;i<n;)', '#define R(n) for(;jfso_turn((i<n), jfso_run0, 1);)'],
])('%s counts its turns', (source, code) => {
  expect(guard(source)).toEqual({ code, loops: [1], unfollowed: null });
});

test('a word in a comment, a description or a longer name is no loop', () => {
  const source = '// for(;;)\n/* while(true) */\n#pragma parameter A "for a while" 0 0 1\nfloat force, awhile;';
  expect(guard(source)).toMatchObject({ loops: [], unfollowed: null });
});

test('loops are known by the author’s own lines', () => {
  expect(guard('#version 300 es\r\n/* a\r\nb */ for(;;)\r\n#define X \\\r\n 1\r\nwhile(X);').loops).toEqual([3, 6]);
});

test.each([
  '\n#define LOOP for\nLOOP(;;);',
  '#define HEAD int i; i < 9; i++\nfor(HEAD);',
  '\nfor(int i;\n#if A\ni<1;\n#else\n;\n#endif\ni++);',
])('%j cannot be followed, and says where', (source) => {
  expect(guard(source).unfollowed).toBe(2);
});

test('any half-typed text keeps its lines, and each loop in it is counted or owned up to', () => {
  const pieces = [
    'for',
    'while',
    '(',
    ')',
    ';',
    '(;;)',
    '(a)',
    '{',
    '}',
    '\n',
    '\\\n',
    '#',
    '//',
    '/*',
    '*/',
    '"',
    ' ',
  ];
  const texts = fc.array(fc.constantFrom(...pieces, 'bool', '=', 'discard', 'é'), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(texts, (words) => {
      const source = words.join(' ');
      const { code, loops, unfollowed } = guard(source);
      expect(code.split('\n').length).toBe(source.split('\n').length);
      if (unfollowed === null) expect(loops.length).toBe(code.match(/\b(for|while)\b/g)?.length ?? 0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['for(', '/*', '"', '\\\n', 'a ', ' ', '\n', '#', 'precision '])(
  'the longest text of %j is read',
  (piece) => {
    const source = piece.repeat(MAX_SOURCE_CHARS / piece.length);
    expect(guard(source).code.split('\n').length).toBe(source.split('\n').length);
  },
);
