import type { Edit, Token } from './plain-glsl.ts';

const FIELD_COUNT = 11;
/** `kind` and `pieceEdge`, which release 1.0.0 did not have. */
const LATER_FIELDS = ', 7, 0.0';

const withoutComments = (glsl: string): string => glsl.replace(/\/\/.*/g, '');

/** These two cost a varying or a distance for each pixel, so only a shader that reads one is given it. */
export function readsKind(glsl: string): boolean {
  return /\bkind\b/.test(withoutComments(glsl));
}

export function readsPieceEdge(glsl: string): boolean {
  return /\.\s*pieceEdge\b/.test(withoutComments(glsl));
}

/** Gives the later fields to each `Block(...)` that lacks them. A macro may stand for several of its arguments. */
export function completeConstructors(tokens: readonly Token[]): Edit[] {
  const names = new Set(['Block']);
  const edits: Edit[] = [];
  const open: { isBlock: boolean; count: number }[] = [];
  for (const [index, { text, at, directive }] of tokens.entries()) {
    const [second, last] = [tokens[index - 2]?.text, tokens[index - 1]?.text];
    // A function may have a struct of its own by that name.
    if (text === 'Block' && last === 'struct') return [];
    if (names.has(text) && second === 'define' && tokens[index + 1]?.directive !== directive) names.add(last);
    if (text === '(') open.push({ isBlock: names.has(last) && second !== 'define', count: 1 });
    if (text === ',' && open.length > 0) open[open.length - 1].count++;
    const call = text === ')' ? open.pop() : undefined;
    if (call?.isBlock && call.count < FIELD_COUNT) edits.push({ from: at, to: at, text: LATER_FIELDS });
  }
  return edits;
}
