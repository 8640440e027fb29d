import uniforms from '../../shaders/stage/uniforms.glsl?raw';
import { completeConstructors } from './block-fields.ts';
import { CHANNEL_UNIFORMS, declareChannels, IMAGE_HOST, type PassHost } from './channels.ts';
import type { Layer } from './layers.ts';
import { type Edit, edited, plainGlsl, replacing, type Token, tokensOf } from './plain-glsl.ts';
import { type Pragmas, readPragmas, STATE_NAMES, type Tunable } from './pragmas.ts';
import { activeTokens } from './preprocess.ts';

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

const UNIFORM_TYPES = new Map([...uniforms.matchAll(/uniform (\w+) (\w+);/g)].map(([, type, name]) => [name, type]));
export const UNIFORM_NAMES = [...UNIFORM_TYPES.keys()];
/** Release 1.0.0 had these. A shader from then may declare any later name as a uniform of its own. */
const FIRST_NAMES =
  /^i(Resolution|Time|TimeDelta|FrameRate|Frame|Mouse|Date|LoopTime|Level|StackHeight|LastClear|Halo|SampleRate)$/;
const BLOCK_NAMES = [...UNIFORM_NAMES, ...STATE_NAMES, 'iHalo', 'iSampleRate'];
const PASS_HOST_NAMES = [...UNIFORM_NAMES, ...CHANNEL_UNIFORMS, 'iSampleRate', 'st_assert'];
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

function widgetsIn({ tunables }: Pragmas): Tunable[] {
  const firsts = new Set(firstOfEach(tunables));
  return tunables.filter((tunable) => isHeading(tunable) || firsts.has(tunable));
}

/** Those of a whole text, whatever its passes. */
export function widgetsOf(source: string): Tunable[] {
  return widgetsIn(readPragmas(plainGlsl(source)));
}

/** Whether a uniform's declaration can stand for the host's own of that name. */
function meansOurs(name: string, statement: readonly Token[]): boolean {
  if (FIRST_NAMES.test(name) || STATE_NAMES.includes(name) || name.startsWith('iChannel')) return true;
  const words = statement.map(({ text }) => text);
  return words.includes(UNIFORM_TYPES.get(name) ?? '') && !words.includes('[');
}

export function prepare(layer: Layer, source: string, host: PassHost = IMAGE_HOST): Prepared {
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
  const hostNames = layer === 'block' ? BLOCK_NAMES : PASS_HOST_NAMES;

  // A uniform that we declare too is renamed and left unused, and any other global of the author's hides ours.
  const edits = new Map<Token, Edit>();
  const hidden = new Set(hostNames.filter((name) => ids.has(name)));
  for (const { name, statement } of globals) {
    const isOurs = hostNames.includes(name.text);
    if (statement[0].text !== 'uniform' || (isOurs && !ids.has(name.text) && !meansOurs(name.text, statement))) {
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
    prelude: conventions + SAMPLE_RATE + (layer === 'block' ? '' : declareChannels(host)),
    code: edited(code, [...edits.values(), ...(layer === 'block' ? completeConstructors(tokens) : [])]) + ending,
    pragmas: {
      ...pragmas,
      tunables: tunables.filter(({ id }) => words.has(id)).map((one) => ({ ...one, id: uniformOf(one.id) })),
    },
    widgets: widgetsIn(pragmas),
    uniformOf,
  };
}
