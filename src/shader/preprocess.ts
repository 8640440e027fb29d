import { type Token, tokensOf } from './plain-glsl.ts';

/** Macros that call each other twice double at each step, so expanding stops after this many tokens. */
const MAX_STEPS = 600_000;
/** Browsers refuse macro calls and brackets that are nested far less deeply than this. */
const MAX_DEPTH = 300;
const BUILT_IN = '#define GL_ES 1\n#define GL_FRAGMENT_PRECISION_HIGH 1\n#define __VERSION__ 300\n';

/** A token after expansion. One that comes from a macro keeps the `at` and `line` of the macro's own text. */
export interface Expanded extends Token {
  /** The line on which the compiler meets it. */
  usedOn: number;
}

interface Macro {
  /** Null for a macro that takes no brackets. */
  parameters: string[] | null;
  body: Token[];
}

interface Preprocessor {
  macros: Map<string, Macro>;
  /** The macros that are being expanded, which do not expand again. */
  open: Set<string>;
  stepsLeft: number;
}

/** From the loosest to the tightest. */
const OPERATORS: Record<string, (a: number, b: number) => number | boolean>[] = [
  { '||': (a, b) => !!(a || b) },
  { '&&': (a, b) => !!(a && b) },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': Math.imul, '/': (a, b) => a / b, '%': (a, b) => a % b },
];

/** The value of an `#if`'s expression, whose macros are expanded. A name that is left counts as 0. */
function evaluate(expression: string): number {
  const words = (expression.match(/\w+|\|\||&&|[=!<>]=|<<|>>|\S/g) ?? []).reverse();
  function operand(depth: number): number {
    const word = (depth < MAX_DEPTH && words.pop()) || '';
    if (word === '!') return Number(!operand(depth + 1));
    if (word === '~') return ~operand(depth + 1);
    if (word === '-' || word === '+') return operand(depth + 1) * Number(`${word}1`);
    if (word !== '(') return Number(word.replace(/u$/i, '').replace(/^0(?=\d)/, '0o')) | 0;
    const value = operation(0, depth + 1);
    words.pop();
    return value;
  }
  function operation(level: number, depth: number): number {
    const operators = OPERATORS[level];
    if (!operators) return operand(depth);
    let value = operation(level + 1, depth);
    while (Object.hasOwn(operators, words.at(-1) ?? '')) {
      value = Number(operators[words.pop() as string](value, operation(level + 1, depth))) | 0;
    }
    return value;
  }
  return operation(0, 0);
}

/** A name alone marks the end of that macro's text. `isFinal` is a macro's name met within that macro. */
type Pending = (Expanded & { isFinal?: boolean }) | string;

/** Takes a macro call's brackets off the end of `pending`, and gives its arguments. */
function takeArguments(state: Preprocessor, pending: Pending[]): Expanded[][] {
  const found: Expanded[][] = [[]];
  let depth = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    state.stepsLeft--;
    if (typeof next === 'string') state.open.delete(next);
    else if (next.text === ')' && --depth === 0) break;
    else if (next.text === ',' && depth === 1) found.push([]);
    else if (next.text !== '(' || depth++ > 0) found[found.length - 1].push(next);
  }
  return found;
}

function expand(state: Preprocessor, tokens: readonly Expanded[], depth = 0): Expanded[] {
  const { macros, open } = state;
  const result: Expanded[] = [];
  const pending: Pending[] = tokens.toReversed();
  if (depth > MAX_DEPTH) state.stepsLeft = 0;
  for (let token = pending.pop(); token !== undefined && state.stepsLeft-- > 0; token = pending.pop()) {
    if (typeof token === 'string') {
      open.delete(token);
      continue;
    }
    const { text, usedOn } = token;
    const macro = token.isFinal ? undefined : macros.get(text);
    if (!macro || open.has(text)) {
      result.push(macro ? Object.assign({ isFinal: true }, token) : token);
    } else if (macro.parameters && pending.findLast((next) => typeof next !== 'string')?.text !== '(') {
      result.push(token);
    } else {
      const values = macro.parameters ? takeArguments(state, pending).map((one) => expand(state, one, depth + 1)) : [];
      open.add(text);
      pending.push(text);
      for (const part of macro.body.toReversed()) {
        const value = values[macro.parameters?.indexOf(part.text) ?? -1] ?? [{ ...part, directive: 0, usedOn }];
        state.stepsLeft -= value.length;
        for (let i = value.length - 1; i >= 0 && state.stepsLeft > 0; i--) pending.push(value[i]);
      }
    }
  }
  return result;
}

function used(tokens: readonly Token[]): Expanded[] {
  return tokens.map(({ text, at, line }) => ({ text, at, line, directive: 0, usedOn: line }));
}

function macroOf([name, ...rest]: readonly Token[]): Macro {
  if (rest[0]?.text !== '(' || rest[0].at !== name.at + name.text.length) return { parameters: null, body: rest };
  const close = rest.findIndex(({ text }) => text === ')');
  const parameters = rest.slice(1, close).flatMap(({ text }) => (text === ',' ? [] : text));
  return { parameters, body: rest.slice(close + 1) };
}

function isTrue(state: Preprocessor, directive: string, rest: readonly Token[]): boolean {
  if (directive === 'else') return true;
  if (directive.endsWith('def')) return state.macros.has(rest[0]?.text) === (directive === 'ifdef');
  const known = textOf(used(rest)).replace(/\bdefined\b *(?:\( *(\w+) *\)|(\w+))/g, (_, inside, after) =>
    state.macros.has(inside ?? after) ? ' 1 ' : ' 0 ',
  );
  return evaluate(textOf(expand(state, used(tokensOf(known))))) !== 0;
}

/** The tokens of each directive, and those between one directive and the next. */
function runsOf(tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [];
  tokens.forEach((token, index) => {
    if (token.directive !== tokens[index - 1]?.directive) runs.push([]);
    runs[runs.length - 1].push(token);
  });
  return runs;
}

/** Obeys the directives, and yields the code that no `#if` leaves out, while `state` has the macros for it. */
function* activeRuns(state: Preprocessor, tokens: readonly Token[]): Generator<Token[]> {
  /** For each open `#if`: whether its branch is this one, is yet to come, or will not come any more. */
  const branches: ('taken' | 'waiting' | 'done')[] = [];
  for (const run of runsOf(tokens)) {
    const isActive = (branches.at(-1) ?? 'taken') === 'taken';
    if (!run[0].directive) {
      if (isActive) yield run;
      continue;
    }
    const directive = run[1]?.text ?? '';
    const rest = run.slice(2);
    const choose = (): 'taken' | 'waiting' => (isTrue(state, directive, rest) ? 'taken' : 'waiting');
    if (/^if(n?def)?$/.test(directive)) branches.push(isActive ? choose() : 'done');
    else if (directive === 'elif' || directive === 'else')
      branches.push(branches.pop() === 'waiting' ? choose() : 'done');
    else if (directive === 'endif') branches.pop();
    else if (isActive && rest[0] && directive === 'define') state.macros.set(rest[0].text, macroOf(rest));
    else if (isActive && rest[0] && directive === 'undef') state.macros.delete(rest[0].text);
  }
}

function startPreprocessor(prelude: string): Preprocessor {
  const state: Preprocessor = { macros: new Map(), open: new Set(), stepsLeft: MAX_STEPS };
  Array.from(activeRuns(state, tokensOf(BUILT_IN + prelude)));
  return state;
}

/** The tokens outside directives that no `#if` leaves out. `prelude` defines macros. */
export function activeTokens(prelude: string, tokens: readonly Token[]): Token[] {
  return [...activeRuns(startPreprocessor(prelude), tokens)].flat();
}

/** What the compiler reads once the preprocessor has run, or null if the macros grow beyond all reason. */
export function expandMacros(prelude: string, code: string): Expanded[] | null {
  const state = startPreprocessor(prelude);
  const runs = Array.from(activeRuns(state, tokensOf(code)), (run) => expand(state, used(run)));
  return state.stepsLeft > 0 ? runs.flat() : null;
}

/** Tokens as GLSL again, each on the line that uses it. Signs that touched in the source, as in `+=`, still do. */
export function textOf(tokens: readonly Expanded[]): string {
  let text = '';
  let line = 1;
  let end = -1;
  for (const token of tokens) {
    text += token.usedOn > line ? '\n'.repeat(token.usedOn - line) : token.at === end ? '' : ' ';
    text += token.text;
    line = Math.max(line, token.usedOn);
    end = token.at + token.text.length;
  }
  return text;
}
