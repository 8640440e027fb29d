import type { Token } from './plain-glsl.ts';

/** For each bracket, the index of its partner. For each opening one, also the commas right inside. */
export function pairBrackets(tokens: readonly Token[]): { partners: Int32Array; commas: Int32Array } {
  const partners = new Int32Array(tokens.length).fill(tokens.length);
  const commas = new Int32Array(tokens.length);
  const open: number[] = [];
  tokens.forEach(({ text }, index) => {
    if ('({['.includes(text)) open.push(index);
    if (text === ',' && open.length > 0) commas[open[open.length - 1]]++;
    const opening = ')}]'.includes(text) ? open.pop() : undefined;
    if (opening === undefined) return;
    partners[opening] = index;
    partners[index] = opening;
  });
  return { partners, commas };
}

/** For each token, the index of the last token of a statement that starts there. */
export function statementEnds(tokens: readonly Token[], partners: Int32Array): Int32Array {
  const ends = new Int32Array(tokens.length);
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { text } = tokens[index];
    const last = text === '(' || text === '{' ? partners[index] : index;
    const isEnd = (text === ';' || text === '{') && tokens[last + 1]?.text !== 'else';
    ends[index] = isEnd ? last : (ends[last + 1] ?? last);
  }
  return ends;
}
