import { OWN_PREFIX } from '../prepare.ts';
import {
  BASIC_TYPE,
  builtInSignature,
  elementOf,
  isPureBuiltIn,
  resultOf,
  type Signature,
  scalarOf,
  typeOfNumber,
  vectorOf,
  widened,
} from './types.ts';
import { isName, type Word } from './words.ts';

export interface Value {
  type: string;
  isConstant: boolean;
}

/** From the word `from` up to and with `to`. */
export interface Expression extends Value {
  from: number;
  to: number;
}

/** A place in a shader, and what has been declared before it. */
export interface Reader {
  readonly words: readonly Word[];
  at: number;
  /** How deeply the expression at `at` is nested. */
  depth: number;
  readonly scopes: Map<string, Value>[];
  readonly functions: Map<string, Signature[]>;
  /** The types of each struct's fields. */
  readonly structs: Map<string, Map<string, string>>;
}

/** Browsers refuse deeper expressions. */
const MAX_DEPTH = 256;
const CONDITIONAL = 2;
/** From the loosest to the tightest. */
const BINDING = new Map(
  [
    ',',
    '= += -= *= /= %= &= |= ^= <<= >>=',
    '?',
    '||',
    '^^',
    '&&',
    '|',
    '^',
    '&',
    '== !=',
    '< > <= >=',
    '<< >>',
    '+ -',
    '* / %',
  ].flatMap((signs, level) => signs.split(' ').map((sign): [string, number] => [sign, level])),
);
const IS_LOGICAL = /^([<>=!]=|[<>]|\|\||\^\^|&&)$/;
const PREFIXES = ['-', '+', '!', '~', '++', '--'];

export const peek = ({ words, at }: Reader, ahead = 0): string => words[at + ahead]?.text ?? '';

export function take(reader: Reader, text: string): boolean {
  const isThere = peek(reader) === text;
  if (isThere) reader.at++;
  return isThere;
}

export const isType = ({ structs }: Reader, text: string): boolean =>
  BASIC_TYPE.test(text) || (isName(text) && structs.has(text));

export function cast({ words }: Reader, { from, to }: Expression, type: string): void {
  if (!words[to]) return;
  words[from].before = `${type}(${words[from].before}`;
  words[to].after += ')';
}

/** Writes out the conversion that desktop GLSL makes unasked, and GLSL ES refuses. Returns the new type. */
export function convert(reader: Reader, value: Expression, beside: string): string {
  const wider = widened(value.type, beside);
  if (wider !== value.type) cast(reader, value, wider);
  return wider;
}

/** Reads any `[size]`, and gives what it adds to a type. */
export function readArraySize(reader: Reader): string {
  if (!take(reader, '[')) return '';
  const size = readExpression(reader);
  if (size.type === 'float') cast(reader, size, 'int');
  take(reader, ']');
  return '[]';
}

function ownSignature({ functions }: Reader, name: string, given: readonly string[]): Signature | undefined {
  const overloads = functions.get(name)?.filter(({ parameters }) => parameters.length === given.length) ?? [];
  return (
    overloads.find(({ parameters }) => parameters.every((type, i) => !given[i] || given[i] === type)) ??
    overloads.find(({ parameters }) => parameters.every((type, i) => widened(given[i], type) === type))
  );
}

function readCall(reader: Reader, callee: Word): Value {
  const name = callee.text;
  const array = readArraySize(reader);
  const values: Expression[] = [];
  take(reader, '(');
  if (peek(reader) !== ')') {
    do values.push(readExpression(reader, 1));
    while (take(reader, ','));
  }
  take(reader, ')');

  const given = values.map(({ type }) => type);
  const own = ownSignature(reader, name, given);
  const fields = [...(reader.structs.get(name)?.values() ?? [])];
  const made = isType(reader, name) && { parameters: array ? given.map(() => name) : fields, returns: name + array };
  const { parameters, returns } = made || own || builtInSignature(name, given);
  if (own && isPureBuiltIn(name)) callee.printed = OWN_PREFIX + name;
  for (const [i, value] of values.entries()) convert(reader, value, parameters[i] ?? '');
  const isPure = !!made || (!own && isPureBuiltIn(name));
  return { type: returns, isConstant: isPure && values.every(({ isConstant }) => isConstant) };
}

function readPrimary(reader: Reader): Value {
  const text = peek(reader);
  if (/^[;)\]{},]?$/.test(text)) return { type: '', isConstant: true };
  const word = reader.words[reader.at++];
  if (PREFIXES.includes(text)) return readExpression(reader, Infinity);
  if (text === '(') {
    const inner = readExpression(reader);
    take(reader, ')');
    return inner;
  }
  if (/^\.?\d/.test(text)) return { type: typeOfNumber(text), isConstant: true };
  if (text === 'true' || text === 'false') return { type: 'bool', isConstant: true };
  if (isName(text) && (peek(reader) === '(' || isType(reader, text))) return readCall(reader, word);
  return reader.scopes.findLast((scope) => scope.has(text))?.get(text) ?? { type: '', isConstant: false };
}

function readOperand(reader: Reader): Value {
  let { type, isConstant } = readPrimary(reader);
  for (;;) {
    if (take(reader, '[')) {
      isConstant = readExpression(reader).isConstant && isConstant;
      take(reader, ']');
      type = elementOf(type);
    } else if (take(reader, '.')) {
      const field = peek(reader);
      reader.at++;
      if (take(reader, '(') && take(reader, ')')) [type, isConstant] = ['int', true];
      else type = reader.structs.get(type)?.get(field) ?? vectorOf(scalarOf(type), field.length);
    } else if (!take(reader, '++') && !take(reader, '--')) return { type, isConstant };
  }
}

/** Reads an expression of operators no looser than `loosest`, and mends it. It passes over what it cannot read. */
export function readExpression(reader: Reader, loosest = 0): Expression {
  const from = reader.at;
  if (++reader.depth > MAX_DEPTH) reader.at = reader.words.length;
  let left: Expression = { ...readOperand(reader), from, to: reader.at - 1 };
  for (let sign = peek(reader); (BINDING.get(sign) ?? -1) >= loosest; sign = peek(reader)) {
    const level = BINDING.get(sign) ?? 0;
    const isAssignment = level === 1;
    reader.at++;
    const first = level === CONDITIONAL ? readExpression(reader) : left;
    if (level === CONDITIONAL) take(reader, ':');
    const second = readExpression(reader, level > CONDITIONAL ? level + 1 : 1);
    let type = sign === ',' ? second.type : first.type;
    if (sign !== ',' && !/^(<<|>>)/.test(sign)) {
      const secondType = convert(reader, second, first.type);
      if (!isAssignment) type = resultOf(convert(reader, first, second.type), secondType);
    }
    const isConstant = left.isConstant && first.isConstant && second.isConstant;
    left = { type: IS_LOGICAL.test(sign) ? 'bool' : type, isConstant, from, to: reader.at - 1 };
  }
  reader.depth--;
  return left;
}
