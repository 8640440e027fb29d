import { expect, test } from 'vitest';
import { drawPattern, readPattern } from '../../../../src/pages/play/practice/pattern.ts';

const drawsOf = (text, seeds = 400) => new Set(Array.from({ length: seeds }, (_, seed) => drawPattern(text, seed)));

test.each([
  ['', ['']],
  ['tio, s z', ['TIOSZ']],
  ['*', [...'IJLOSTZ']],
  ['[^T]', [...'IJLOSZ']],
  ['[SZ]p2', ['SZ', 'ZS']],
  [' o , [ s z ] P 1,', ['OS', 'OZ']],
  ['[IJL]!', ['IJL', 'ILJ', 'JIL', 'JLI', 'LIJ', 'LJI']],
  ['[^ijlos]!T', ['TZT', 'ZTT']],
  ['[TTI]p2', ['IT', 'TI', 'TT']],
])('%j draws just these queues', (text, queues) => {
  expect([...drawsOf(text)].sort()).toEqual(queues);
});

test('T,*p4 is a T and then four different pieces, and *! is a bag', () => {
  for (const queue of drawsOf('T,*p4'))
    expect([queue[0], queue.length, new Set(queue.slice(1)).size]).toEqual(['T', 5, 4]);
  for (const queue of drawsOf('*!')) expect([...queue].sort().join('')).toBe('IJLOSTZ');
  expect(drawsOf('T,*p4').size).toBeGreaterThan(280);
});

test.each([
  ['T,X', { fault: 'unexpected', place: 3, found: 'X' }],
  ['T 😀', { fault: 'unexpected', place: 3, found: '😀' }],
  ['[SX]p2', { fault: 'unexpected', place: 3, found: 'X' }],
  ['*p4!', { fault: 'unexpected', place: 4, found: '!' }],
  ['p4', { fault: 'unexpected', place: 1, found: 'p' }],
  ['T, [SZp2', { fault: 'unclosed', place: 4 }],
  ['T[]', { fault: 'no-pieces', place: 2 }],
  ['[^IJLOSTZ]', { fault: 'no-pieces', place: 1 }],
  ['T,*p8', { fault: 'count', place: 4, most: 7 }],
  ['[SZ]p0', { fault: 'count', place: 5, most: 2 }],
  ['*p', { fault: 'count', place: 2, most: 7 }],
])('%j is refused at its place', (text, fault) => {
  expect(readPattern(text)).toMatchObject(fault);
});

test('a pattern deals at most 100,000 pieces', () => {
  expect(readPattern('*!'.repeat(20_000))).toMatchObject({ fault: 'too-long', place: 28_571, most: 100_000 });
});
