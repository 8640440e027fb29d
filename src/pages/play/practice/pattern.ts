import { shuffled } from '../../../bot/shuffled.ts';
import { MAX_QUEUE_PIECES } from '../../../engine/options.ts';
import { KIND_LETTERS, PIECE_KINDS } from '../../../engine/pieces.ts';
import { createRandom } from '../../../engine/random.ts';

const LETTERS = [...KIND_LETTERS.slice(0, PIECE_KINDS)];
/** Keeps the draw apart from the bags that the same seed deals after it. */
const PATTERN_STREAM = 7;

/** Each part deals `count` of its pieces, none twice, in any order. */
export type Pattern = { pieces: string[]; count: number }[];

export interface PatternFault {
  fault: 'unexpected' | 'unclosed' | 'no-pieces' | 'count' | 'too-long';
  /** Counted in characters from 1. */
  place: number;
  /** What is written there, and the most pieces that could be taken. */
  found: string;
  most: number;
}

/** Reads a queue as solution-finder writes one: `T`, `*`, `[SZ]` or `[^T]`, each alone or with `p2` or `!`. */
export function readPattern(text: string): Pattern | PatternFault {
  const part = /[\s,]*(?:([IJLOSTZ*])|\[\s*(\^?)([IJLOSTZ\s,]*)(\]?)|([^\s,]))(\s*(?:!|p\s*(\d*)))?/giuy;
  const pattern: Pattern = [];
  let total = 0;
  for (const match of text.matchAll(part)) {
    const [whole, single, not, listed, closing, stray, suffix = '', digits] = match;
    const [start, end] = [match.index + whole.search(/[^\s,]/), match.index + whole.length - suffix.length];
    const fault = (name: PatternFault['fault'], at: number, found = '', most = 0): PatternFault => ({
      fault: name,
      place: at + 1,
      found,
      most,
    });
    if (stray) return fault('unexpected', start, stray);
    if (closing === '') {
      const [next] = text.slice(end, end + 2);
      return next && text.includes(']', end) ? fault('unexpected', end, next) : fault('unclosed', start);
    }
    const named = single === '*' ? LETTERS : [...(single ?? listed).toUpperCase().replace(/[\s,]/g, '')];
    const pieces = not ? LETTERS.filter((letter) => !named.includes(letter)) : named;
    if (pieces.length === 0) return fault('no-pieces', start);
    const count = suffix === '' ? 1 : digits === undefined ? pieces.length : Number(digits);
    if (count < 1 || count > pieces.length) return fault('count', end + suffix.search(/\S/), '', pieces.length);
    total += count;
    if (total > MAX_QUEUE_PIECES) return fault('too-long', start, '', MAX_QUEUE_PIECES);
    pattern.push({ pieces, count });
  }
  return pattern;
}

/** The queue that a seed draws from a pattern. A pattern that cannot be read draws nothing. */
export function drawPattern(text: string, seed: number): string {
  const pattern = readPattern(text);
  const random = createRandom(seed, PATTERN_STREAM);
  if ('fault' in pattern) return '';
  return pattern.map(({ pieces, count }) => shuffled(pieces, random).slice(0, count).join('')).join('');
}
