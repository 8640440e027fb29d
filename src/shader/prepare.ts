import uniforms from '../../shaders/stage/uniforms.glsl?raw';
import { type Edit, edited, plainGlsl, replacing, type Token, tokensOf } from './plain-glsl.ts';
import { type Pragmas, readPragmas, STATE_NAMES, type Tunable } from './pragmas.ts';
import { activeTokens } from './preprocess.ts';

export const LAYERS = ['block', 'backdrop'] as const;
export type Layer = (typeof LAYERS)[number];

/** An author's text, rewritten to follow our host code. Its lines keep their numbers. */
export interface Prepared {
  /** Definitions that go before it. */
  prelude: string;
  code: string;
  /** Its tunables are the uniforms to declare, under the names that `code` knows them by. */
  pragmas: Pragmas;
  /** The tunables under the author's own names, headings included. */
  widgets: Tunable[];
  uniformOf(id: string): string;
}

export const UNIFORM_NAMES = [...uniforms.matchAll(/uniform \w+ (\w+);/g)].map(([, name]) => name);
const HOST_NAMES: Record<Layer, string[]> = {
  block: [...UNIFORM_NAMES, ...STATE_NAMES, 'iHalo', 'iSampleRate'],
  backdrop: [...UNIFORM_NAMES, 'iSampleRate'],
};
/** Goes before a name of the author's that would clash with one of ours. */
export const OWN_PREFIX = 'jfsoOwn';

/** What Shadertoy and RetroArch define. */
const CONVENTIONS = '#define HW_PERFORMANCE 1\n#define PARAMETER_UNIFORM 1\n';
const SAMPLE_RATE = 'const float iSampleRate = 44100.0;\n';
/** The host has its own version and precision, and WebGL2 has built in what extensions once gave. */
const NEEDLESS_DIRECTIVE = /^ *# *(version|extension|line|pragma)\b.*/gm;
const NEEDLESS_PRECISION = /\bprecision +\w+ +(float|int) *;/g;
const NAME = /^[A-Za-z_]\w*$/;

export function isHeading(tunable: Tunable): boolean {
  return tunable.type === 'parameter' && tunable.min === tunable.max;
}

/** The names that are declared outside every function, each with the whole statement that declares it. */
function globalsOf(tokens: readonly Token[]): { name: Token; statement: Token[] }[] {
  const globals: { name: Token; statement: Token[] }[] = [];
  let statement: Token[] = [];
  let depth = 0;
  for (const token of tokens) {
    const before = statement.at(-1)?.text ?? '';
    const { text } = token;
    statement.push(token);
    if (depth === 0 && NAME.test(text) && (NAME.test(before) || before === ',' || before === ']')) {
      globals.push({ name: token, statement });
    }
    if ('{(['.includes(text)) depth++;
    if ('})]'.includes(text)) depth = Math.max(depth - 1, 0);
    if (depth === 0 && ';}'.includes(text)) statement = [];
  }
  return globals;
}

function firstOfEach(tunables: readonly Tunable[]): Tunable[] {
  const seen = new Set<string>();
  return tunables.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function prepare(layer: Layer, source: string): Prepared {
  const plain = plainGlsl(source);
  const pragmas = readPragmas(plain);
  const code = plain.replace(NEEDLESS_DIRECTIVE, '').replace(NEEDLESS_PRECISION, '');
  const tokens = tokensOf(code);
  const conventions = CONVENTIONS.replace(/#define (\w+).*\n/g, (line, name) =>
    new RegExp(`# *define +${name}\\b`).test(code) ? '' : line,
  );
  const globals = globalsOf(activeTokens(conventions, tokens));
  const words = new Set(tokens.map(({ text }) => text));
  const tunables = firstOfEach(pragmas.tunables);
  const ids = new Set(tunables.map(({ id }) => id));
  const hostNames = HOST_NAMES[layer];
  const firsts = new Set(tunables);

  // A uniform that we declare too is renamed and left unused, and any other global of the author's hides ours.
  const edits = new Map<Token, Edit>();
  const hidden = new Set(hostNames.filter((name) => ids.has(name)));
  for (const { name, statement } of globals) {
    const isOurs = hostNames.includes(name.text);
    if (statement[0].text !== 'uniform') {
      if (isOurs) hidden.add(name.text);
    } else if (isOurs || ids.has(name.text) || name.text.startsWith('iChannel')) {
      edits.set(name, replacing(name, `jfso_unused${edits.size}`));
    }
  }

  // Pixi keeps uniforms in plain objects, where `constructor` and its like are taken.
  const clashes = (name: string): boolean =>
    hidden.has(name) || name === 'main' || /^jfso/i.test(name) || (ids.has(name) && name in Object.prototype);
  const uniformOf = (name: string): string => (clashes(name) ? OWN_PREFIX + name : name);
  for (const token of tokens) {
    if (clashes(token.text) && !edits.has(token)) edits.set(token, replacing(token, uniformOf(token.text)));
  }

  // A macro may wrap the real mainImage, as the usual trick for supersampling does.
  const ending = globals.some(({ name }) => name.text === 'mainImage') ? '\n#undef mainImage' : '';
  return {
    prelude: conventions + SAMPLE_RATE,
    code: edited(code, [...edits.values()]) + ending,
    pragmas: {
      ...pragmas,
      tunables: tunables.filter(({ id }) => words.has(id)).map((one) => ({ ...one, id: uniformOf(one.id) })),
    },
    widgets: pragmas.tunables.filter((tunable) => isHeading(tunable) || firsts.has(tunable)),
    uniformOf,
  };
}
