import { inlinedSizeOf } from './inlined-size.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import type { Token } from './plain-glsl.ts';
import { pairBrackets, statementEnds } from './statements.ts';

/** A loop's header, as its tokens with spaces between: a counter that goes up by one, from a number to a number. */
const FIXED_HEADER = /^for \( (?:int|float) (\w+) = [\d.]+ ; \1 < (= )?(\d+(?:\.\d*)?) ; (?:\1 \+ \+|\+ \+ \1) \)$/;
const LONGEST_HEADER = 17;
/** What follows a variable that is being changed. */
const CHANGES = /^(?:=(?!=)|[-+*/%&|^]=|\+\+|--|<<=|>>=)/;

function textBetween(tokens: readonly Token[], from: number, to: number, gap = ''): string {
  return tokens
    .slice(Math.max(from, 0), to)
    .map(({ text }) => text)
    .join(gap);
}

/** An argument may be an `out` one, unless it is `float`'s. */
function mayChange(tokens: readonly Token[], index: number): boolean {
  const [before, after] = [textBetween(tokens, index - 2, index), textBetween(tokens, index + 1, index + 4)];
  const isArgument = /[(,]$/.test(before) && /^[),]/.test(after) && before !== 'float(';
  return isArgument || before === '++' || before === '--' || CHANGES.test(after);
}

/**
 * The inlined size with every loop written out, which bounds a pixel's work. It is infinite unless every loop
 * plainly has a fixed number of turns. Takes tokens with no macros left.
 */
export function unrolledSizeOf(tokens: readonly Token[]): number {
  const { partners } = pairBrackets(tokens);
  const ends = statementEnds(tokens, partners);
  const repeats = new Float64Array(tokens.length).fill(1);
  for (const [index, { text }] of tokens.entries()) {
    if (text !== 'for' && text !== 'while') continue;
    const body = partners[index + 1] + 1;
    const header = body - index <= LONGEST_HEADER && FIXED_HEADER.exec(textBetween(tokens, index, body, ' '));
    if (!header) return Infinity;
    // At least two, so that the limit also bounds how deep loops are followed.
    const turns = Math.max(Math.ceil(Number(header[3])) + (header[2] ? 1 : 0), 2);
    if (repeats[index] * turns > DEFAULT_LIMITS.size) return Infinity;
    for (let at = index + 1; at <= Math.min(ends[index], tokens.length - 1); at++) {
      if (at >= body && tokens[at].text === header[1] && mayChange(tokens, at)) return Infinity;
      repeats[at] *= turns;
    }
  }
  return inlinedSizeOf(tokens, repeats).total;
}
