import type { Token } from './plain-glsl.ts';
import { pairBrackets, statementEnds } from './statements.ts';

/** Browsers refuse a longer chain of calls. */
const MAX_CALL_DEPTH = 256;
/** Every call looks at each overload, so any beyond these are passed over. */
const MAX_OVERLOADS = 64;
/** A call leaves variables and jumps behind, which cost a compiler about as much as this many tokens. */
const CALL_SIZE = 16;

/** Drivers copy a function's body into each call of it. These sizes are in tokens, after that. */
export interface InlinedSize {
  total: number;
  /** The line of the first function that is larger than `size`, or null. */
  lineOver(size: number): number | null;
  /** One turn of each loop, by the line of its `for` or `while`. The largest on a line counts. */
  turns: Map<number, number>;
}

interface Definition {
  line: number;
  /** The indices of its braces. */
  from: number;
  to: number;
  size?: number;
}

/** Takes tokens with no macros left. The program starts at their last function. A token counts `repeats` times. */
export function inlinedSizeOf(tokens: readonly Token[], repeats?: Float64Array): InlinedSize {
  const { partners, commas } = pairBrackets(tokens);
  const textAt = (index: number): string | undefined => tokens[index]?.text;
  const after = (index: number): number => partners[index] ?? tokens.length;
  /** Types are not followed, so overloads differ only by their number of parameters. */
  const signatureAt = (index: number): string => `${textAt(index)}/${commas[index + 1]}`;

  const overloads = new Map<string, Definition[]>();
  const definitions: Definition[] = [];
  for (let index = 1; index < tokens.length; index++) {
    if (textAt(index) !== '(' || textAt(after(index) + 1) !== '{') continue;
    const from = after(index) + 1;
    const definition = { line: tokens[index].line, from, to: after(from) };
    const signature = signatureAt(index - 1);
    definitions.push(definition);
    overloads.set(signature, [...(overloads.get(signature) ?? []), definition].slice(0, MAX_OVERLOADS));
    index = definition.to;
  }

  /** For each token of a function, the size of that function up to and with it. */
  const sizesSoFar = new Float64Array(tokens.length + 1);
  function sizeOf(definition: Definition, depth: number): number {
    if (definition.size !== undefined || depth > MAX_CALL_DEPTH) return definition.size ?? 0;
    // GLSL has no recursion, so a call that leads back here is to another overload.
    definition.size = 0;
    let size = 0;
    for (let index = definition.from; index <= definition.to; index++) {
      const callees = (textAt(index + 1) === '(' && overloads.get(signatureAt(index))) || [];
      const earlier = callees.filter(({ from }) => from < definition.from);
      const candidates = earlier.length > 0 ? earlier : callees;
      const called = candidates.reduce((most, callee) => Math.max(most, CALL_SIZE + sizeOf(callee, depth + 1)), 0);
      size += (1 + called) * (repeats?.[index] ?? 1);
      sizesSoFar[index] = size;
    }
    definition.size = size;
    return size;
  }

  const ends = statementEnds(tokens, partners);
  const turns = new Map<number, number>();
  for (const definition of definitions) {
    sizeOf(definition, 0);
    for (let index = definition.from; index < definition.to; index++) {
      const { text, line } = tokens[index];
      if (text !== 'for' && text !== 'while' && text !== 'do') continue;
      let end = ends[index];
      // A `do` is counted at its `while`.
      const counted = text === 'do' ? tokens[end + 1]?.line : line;
      if (text === 'do') end = ends[end + 1] ?? end;
      end = Math.min(end, definition.to);
      turns.set(counted, Math.max(turns.get(counted) ?? 0, sizesSoFar[end] - sizesSoFar[index]));
    }
  }

  const sized = definitions.map(({ line, size = 0 }) => ({ line, size }));
  return {
    total: sized.at(-1)?.size ?? 0,
    lineOver: (limit) => sized.find(({ size }) => size > limit)?.line ?? null,
    turns,
  };
}
