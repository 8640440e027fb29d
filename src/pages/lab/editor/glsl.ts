import { type Completion, type CompletionSource, snippetCompletion } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { clike } from '@codemirror/legacy-modes/mode/clike';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Layer } from '../../../shader/layers.ts';
import { plainGlsl } from '../../../shader/plain-glsl.ts';
import { labText } from '../../../text/lab.ts';
import {
  BLOCK_FIELDS,
  CHANNEL_SOURCES,
  FUNCTIONS,
  INPUTS,
  type Input,
  KEYWORDS,
  PRAGMAS,
  SAMPLER_WORDS,
  TYPES,
} from './words.ts';

const setOf = (words: string[]): Record<string, true> => Object.fromEntries(words.map((word) => [word, true]));

const GLSL = StreamLanguage.define({
  ...clike({
    name: 'glsl',
    keywords: setOf(KEYWORDS),
    blockKeywords: setOf(['for', 'while', 'do', 'if', 'else', 'struct', 'switch']),
    types: setOf([...TYPES, 'Block']),
    builtin: setOf(FUNCTIONS.map(({ name }) => name)),
    atoms: setOf(['true', 'false', ...[...INPUTS.block, ...INPUTS.backdrop].map(({ name }) => name)]),
    // A directive's first word, or a colour.
    hooks: {
      '#': (stream: { match(pattern: RegExp): unknown }) => (stream.match(/^\s*(pragma\s+)?\w+/) ? 'meta' : false),
    },
  }),
  // In place of the mode's own, which would offer each word a second time.
  languageData: { indentOnInput: /^\s*[{}]$/, commentTokens: { line: '//', block: { open: '/*', close: '*/' } } },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#938ec4' },
  { tag: tags.keyword, color: 'var(--pink)' },
  { tag: tags.typeName, color: 'var(--cyan)' },
  { tag: tags.standard(tags.variableName), color: '#9db4ff' },
  { tag: tags.number, color: 'var(--yellow)' },
  { tag: tags.atom, color: 'var(--green)' },
  { tag: tags.meta, color: '#d79bff' },
  { tag: tags.string, color: '#ffb27a' },
  { tag: tags.operator, color: '#c9c5f0' },
]);

const field = (text: string): string => `\${${text}}`;
const SNIPPETS = [
  ['parameter', `${field('NAME')} "${field('Description')}" ${field('0.5')} ${field('0.0')} ${field('1.0')}`],
  ['color', `${field('NAME')} "${field('Description')}" #ff40c0`],
  ['halo', field('0.4')],
  ['channel', `${field('1')} ${field('noise')}`],
].map(([name, rest]) => snippetCompletion(`#pragma ${name} ${rest}`, { label: `#pragma ${name}`, type: 'keyword' }));

function completionsOf(inputs: readonly Input[]): Completion[] {
  return inputs.map(({ name, type, meaning }) => ({
    label: name,
    type: 'variable',
    detail: `${type} · ${labText.value.meanings[meaning]}`,
    boost: 1,
  }));
}

function wordsFor(layer: Layer, code: string, typed: string): Completion[] {
  const known: Completion[] = [
    ...completionsOf(INPUTS[layer]),
    ...FUNCTIONS.map(({ name, parameters }) => ({ label: name, type: 'function', detail: parameters })),
    ...[...TYPES, ...(layer === 'block' ? ['Block'] : [])].map((label) => ({ label, type: 'type' })),
    ...KEYWORDS.map((label) => ({ label, type: 'keyword' })),
  ];
  const own = new Set(code.replace(/"[^"\n]*"/g, '').match(/(?<![\w.#])[A-Za-z_]\w+/g));
  for (const word of [typed, ...known.map(({ label }) => label)]) own.delete(word);
  return [...known, ...[...own].map((label) => ({ label, type: 'text' }))];
}

function completer(layer: Layer): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    if (/comment|string/i.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const directive = context.matchBefore(/^\s*#[a-z]*( [a-z]*)?/);
    if (directive)
      return {
        from: directive.from + directive.text.indexOf('#'),
        options: SNIPPETS.filter(({ label }) => PRAGMAS[layer].some(({ type }) => type === label)),
      };
    const [, isSampler, typed] =
      /channel +\d +([\w:]+ +)*(\w*)$/.exec(context.matchBefore(/^\s*#\s*pragma.*/)?.text ?? '') ?? [];
    if (typed !== undefined) {
      const options = (isSampler ? SAMPLER_WORDS : CHANNEL_SOURCES).map((label) => ({ label, type: 'keyword' }));
      // With nothing typed, Enter must still end the line.
      return typed || explicit ? { from: pos - typed.length, options, validFor: /^\w+$/ } : null;
    }
    if (context.matchBefore(/^\s*#\s*pragma.*/)) return null;

    const [, owner, dot, word] = /(?:(\w*)(\.))?(\w*)$/.exec(context.matchBefore(/[\w.]*/)?.text ?? '') ?? [];
    if (/^\d/.test(word) || (!dot && !word && !explicit)) return null;
    const code = plainGlsl(state.doc.toString());
    if (dot && !(layer === 'block' && owner && new RegExp(`\\bBlock\\s+${owner}\\b`).test(code))) return null;
    const options = dot ? completionsOf(BLOCK_FIELDS) : wordsFor(layer, code, word);
    return { from: pos - word.length, options, validFor: /^\w*$/ };
  };
}

export function glsl(layer: Layer): Extension {
  return [GLSL, GLSL.data.of({ autocomplete: completer(layer) }), syntaxHighlighting(COLOURS)];
}
