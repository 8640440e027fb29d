import { decodeText, withoutFence } from '../engine/decode-text.ts';
import { ReplayError } from '../engine/replay/error.ts';

/** A file cut shorter than this may have lost its format's name. */
const NAMED_WITHIN_CHARS = 200;
const MAX_DEPTH = 32;

function endOfString(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text[before] === '\\') before--;
    if ((quote - before) % 2 === 1) return quote;
  }
  return text.length;
}

/** Whether the text ends inside a bracket. `JSON.parse` cannot be stopped, so too many values or too deep a nesting is refused first. */
function endsOpen(text: string, maxTokens: number): boolean {
  const tokens = /["[\]{},]/g;
  let depth = 0;
  for (let count = 0; tokens.test(text); count++) {
    const token = text[tokens.lastIndex - 1];
    if (token === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex - 1) + 1;
    else if (token === '{' || token === '[') depth++;
    else if (token !== ',') depth--;
    if (count > maxTokens || depth > MAX_DEPTH) {
      throw new ReplayError('too-large', 'The file is too large: it holds far more values than a real one.');
    }
  }
  return depth > 0;
}

/** Parses one of our JSON files, or throws a ReplayError that says what is wrong with it. */
export function parseJsonFile(bytes: Uint8Array, maxTokens: number): unknown {
  const json = withoutFence(decodeText(bytes).trim());
  if (json === '') throw new ReplayError('truncated', 'The file is empty: it may have been truncated.');
  if (/^(\/[/*]|#)/.test(json) && json.includes('"jfso-')) {
    throw new ReplayError('damaged', 'The file is damaged: JSON cannot begin with a comment.');
  }
  const isOurs = json.startsWith('{') && (json.length < NAMED_WITHIN_CHARS || json.includes('"jfso-'));
  if (!isOurs) throw new ReplayError('not-replay', 'This is not a JF/So replay.');
  if (endsOpen(json, maxTokens)) throw new ReplayError('truncated', 'The file is truncated: it stops before its end.');
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!json.includes('"jfso-')) throw new ReplayError('not-replay', 'This is not a JF/So replay.');
    throw new ReplayError('damaged', `The file is damaged: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
