import { OWN_PREFIX } from '../prepare.ts';
import {
  cast,
  convert,
  isType,
  peek,
  type Reader,
  readArraySize,
  readExpression,
  take,
  type Value,
} from './expressions.ts';
import { isPureBuiltIn } from './types.ts';
import { isName, printWords, type Word, wordsOf } from './words.ts';

export interface Mended {
  code: string;
  /** The functions that give the globals their values. They are to run before the author's main(), in order. */
  initializers: string[];
  /** The first global that was declared `out`, in a fragment stage. It is now a plain variable. */
  output: string | null;
}

const QUALIFIERS = new Set('const uniform in out inout flat smooth centroid invariant'.split(' '));
const PREDECLARED = { gl_FragCoord: 'vec4', gl_Position: 'vec4', jfso_legacyColor: 'vec4' };

function readQualifiers(reader: Reader): Map<string, Word> {
  const found = new Map<string, Word>();
  for (; QUALIFIERS.has(peek(reader)); reader.at++) found.set(peek(reader), reader.words[reader.at]);
  return found;
}

function takeWord(reader: Reader): string {
  reader.at++;
  return peek(reader, -1);
}

function readStruct(reader: Reader): void {
  const fields = new Map<string, string>();
  reader.structs.set(takeWord(reader), fields);
  take(reader, '{');
  while (isType(reader, peek(reader))) {
    const type = takeWord(reader) + readArraySize(reader);
    do fields.set(takeWord(reader), type + readArraySize(reader));
    while (take(reader, ','));
    take(reader, ';');
  }
  take(reader, '}');
}

/** Reads up to the body, and gives the parameters. GLSL ES 3.00 lets no function have a built-in one's name. */
function readFunction(reader: Reader, returns: string): Map<string, Value> {
  const name = reader.words[reader.at];
  const scope = new Map<string, Value>();
  const parameters: string[] = [];
  if (isPureBuiltIn(name.text)) name.printed = OWN_PREFIX + name.text;
  reader.at += 2;
  do {
    readQualifiers(reader);
    if (take(reader, 'void') || !isType(reader, peek(reader))) break;
    const base = takeWord(reader) + readArraySize(reader);
    const id = isName(peek(reader)) ? takeWord(reader) : '';
    const type = base + readArraySize(reader);
    parameters.push(type);
    scope.set(id, { type, isConstant: false });
  } while (take(reader, ','));
  take(reader, ')');
  const overloads = reader.functions.get(name.text) ?? [];
  overloads.push({ parameters, returns });
  reader.functions.set(name.text, overloads);
  return scope;
}

/** GLSL ES 3.00 wants a constant value for a `const`, and for any global. */
function readVariables(reader: Reader, base: string, qualifiers: Map<string, Word>, initializers: string[]): void {
  const { words, scopes } = reader;
  const constant = qualifiers.get('const');
  do {
    const name = words[reader.at++];
    if (!name) return;
    const type = base + readArraySize(reader);
    const sign = words[reader.at];
    const value = take(reader, '=') ? readExpression(reader, 1) : null;
    if (value) convert(reader, value, type);
    // Some drivers drop the alpha of a colour that has no room for it.
    if (type === 'vec3' && value?.type === 'vec4') cast(reader, value, type);
    if (constant && value?.isConstant === false) constant.printed = '';
    scopes[scopes.length - 1].set(name.text, { type, isConstant: !!constant?.printed });

    const end = words[reader.at];
    if (scopes.length > 1 || !end || !value || value.isConstant) continue;
    const initializer = `jfso_initialize${initializers.length}`;
    initializers.push(initializer);
    sign.before = `; void ${initializer}() { ${name.text} `;
    end.printed = end.text === ',' ? `; } ${base} ` : '; }';
  } while (take(reader, ','));
}

/** Mends what desktop GLSL and GLSL ES 1.00 allow, and GLSL ES 3.00 does not. Any other fault is left as it is. */
export function mend(glsl: string, isFragment: boolean): Mended {
  const words = wordsOf(glsl);
  const scopes = [new Map(Object.entries(PREDECLARED).map(([name, type]) => [name, { type, isConstant: false }]))];
  const reader: Reader = { words, at: 0, depth: 0, scopes, functions: new Map(), structs: new Map() };
  const initializers: string[] = [];
  let output: string | null = null;
  let returns = '';

  function readDeclaration(qualifiers: Map<string, Word>): void {
    const type = takeWord(reader) + readArraySize(reader);
    if (peek(reader, 1) === '(') {
      returns = type;
      const parameters = readFunction(reader, type);
      if (take(reader, '{')) scopes.push(parameters);
      return;
    }
    const out = isFragment && qualifiers.get('out');
    if (out) {
      out.printed = '';
      output ??= peek(reader);
    }
    readVariables(reader, type, qualifiers, initializers);
  }

  while (reader.at < words.length) {
    const qualifiers = readQualifiers(reader);
    const start = reader.at;
    if (take(reader, '{')) scopes.push(new Map());
    else if (take(reader, '}')) scopes.length = Math.max(scopes.length - 1, 1);
    else if (take(reader, 'struct')) readStruct(reader);
    else if (take(reader, 'return')) convert(reader, readExpression(reader), returns);
    else if (/^(if|for|while|switch)$/.test(peek(reader))) reader.at += 2;
    else if (/^(else|do|case)$/.test(peek(reader))) reader.at++;
    else if (isType(reader, peek(reader)) && peek(reader, 1) !== '(') readDeclaration(qualifiers);
    else readExpression(reader);
    if (reader.at === start) reader.at++;
  }
  return { code: printWords(words), initializers, output };
}
