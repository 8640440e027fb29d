import { type Edit, edited, replacing, type Token, tokensOf } from './plain-glsl.ts';

export interface Guarded {
  code: string;
  /** The line of each loop that is now counted. */
  loops: number[];
  /** The line of the first loop that macros or directives hide from the guard, if there is one. */
  unfollowed: number | null;
}

/** For each opening bracket, the index of the one that closes it, and those of the semicolons right inside. */
function bracketsOf(tokens: readonly Token[]): Map<number, { semicolons: number[]; close: number }> {
  const brackets = new Map<number, { semicolons: number[]; close: number }>();
  let open: { index: number; semicolons: number[] }[] = [];
  tokens.forEach(({ text, directive }, index) => {
    // Neither side of a directive says anything sure about the brackets on the other.
    if (directive !== tokens[index - 1]?.directive) open = [];
    if (text === '(') open.push({ index, semicolons: [] });
    if (text === ';') open.at(-1)?.semicolons.push(index);
    const closed = text === ')' && open.pop();
    if (closed) brackets.set(closed.index, { semicolons: closed.semicolons, close: index });
  });
  return brackets;
}

/** A condition may declare a variable, as in `while (bool more = next())`. Only its value is wrapped. */
function beforeValue(tokens: readonly Token[], before: number): number {
  const [type, name, sign] = tokens.slice(before + 1, before + 4).map(({ text }) => text);
  return type === 'bool' && /^\w/.test(name) && sign === '=' ? before + 3 : before;
}

/** Makes every loop's condition count its turns. It works on tokens, so a loop inside a macro is counted too. */
export function guardLoops(code: string): Guarded {
  const tokens = tokensOf(code);
  const brackets = bracketsOf(tokens);
  const edits: Edit[] = [];
  const loops: number[] = [];
  let unfollowed: number | null = null;

  tokens.forEach((token, index) => {
    const { text, line } = token;
    if (text === '##') unfollowed ??= line;
    // A pixel that is thrown away could not say that it was stuck.
    if (text === 'discard') edits.push(replacing(token, 'if (jfso_isStuck) {} else discard'));
    if (text !== 'for' && text !== 'while') return;

    const header = brackets.get(index + 1);
    if (!header || header.semicolons.length !== (text === 'for' ? 2 : 0)) {
      unfollowed ??= line;
      return;
    }
    const [before, after] = text === 'for' ? header.semicolons : [index + 1, header.close];
    const from = tokens[beforeValue(tokens, before)].at + 1;
    const to = tokens[after].at;
    const ending = `), jfso_run${loops.length}, ${line})`;
    loops.push(line);
    if (text === 'for' && after === before + 1) edits.push({ from, to: from, text: `jfso_turn((true${ending}` });
    else edits.push({ from, to: from, text: 'jfso_turn((' }, { from: to, to, text: ending });
  });
  return { code: edited(code, edits), loops, unfollowed };
}
