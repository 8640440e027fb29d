import { plainGlsl, withUnixLines } from './plain-glsl.ts';

export const BUFFER_NAMES = ['buffer_a', 'buffer_b', 'buffer_c', 'buffer_d'] as const;
/** In the order in which they run. */
export const PASS_NAMES = [...BUFFER_NAMES, 'cube_a', 'image'] as const;
export const SECTION_NAMES = ['common', ...PASS_NAMES] as const;
export type PassName = (typeof PASS_NAMES)[number];
export type SectionName = (typeof SECTION_NAMES)[number];

export const CHANNEL_COUNT = 4;
export const FILTERS = ['nearest', 'linear', 'mipmap'] as const;
export const WRAPS = ['clamp', 'repeat'] as const;
export const LIVE_SOURCES = ['board', 'keyboard', 'audio'] as const;
export type LiveSource = (typeof LIVE_SOURCES)[number];
export const PICTURE_PREFIX = 'picture:';

export interface Section {
  name: SectionName;
  /** Without its `#pragma pass`, and with its channels' pragmas. */
  code: string;
  /** The line of the whole text that is the first of `code`. */
  firstLine: number;
}

export interface Sections {
  /** What stands before the first section. Any code in it is common to all passes. */
  header: string;
  /** In the order of the text. A name may come twice, which is a fault. */
  sections: Section[];
}

export interface Channel {
  index: number;
  /** `scene`, `previous`, a live source, a buffer, `cube_a`, `picture:ID` or a generated texture. It may be unknown. */
  source: string;
  filter: (typeof FILTERS)[number];
  wrap: (typeof WRAPS)[number];
  /** Puts a picture's top row at the top, where y is 1. */
  flip: boolean;
  srgb: boolean;
}

export const DEFAULT_SAMPLER = { filter: 'linear', wrap: 'clamp', flip: false, srgb: false } as const;

// A line in any other form belongs to another program, and is passed over.
const PASS_PRAGMA = new RegExp(`^ *# *pragma +pass +(${SECTION_NAMES.join('|')}) *$`);
const CHANNEL_PRAGMA = /^ *# *pragma +channel +([0-3]) +([a-z]\w*|picture:[\w-]+)((?: +\w+)*) *$/;
const SAMPLER_WORDS: readonly string[] = [...FILTERS, ...WRAPS, 'flip', 'srgb'];

/** A text with no `#pragma pass` is one Image section. */
export function splitSections(source: string): Sections {
  const lines = withUnixLines(source).split('\n');
  const starts = plainGlsl(source)
    .split('\n')
    .flatMap((text, index) => {
      const name = PASS_PRAGMA.exec(text)?.[1] as SectionName | undefined;
      return name ? { name, index } : [];
    });
  if (starts.length === 0) return { header: '', sections: [{ name: 'image', code: lines.join('\n'), firstLine: 1 }] };
  return {
    header: lines.slice(0, starts[0].index).join('\n'),
    sections: starts.map(({ name, index }, at) => ({
      name,
      code: lines.slice(index + 1, starts[at + 1]?.index).join('\n'),
      firstLine: index + 2,
    })),
  };
}

/** Undoes `splitSections`, in the order given. An Image that is alone, with no header, needs no pragma. */
export function joinSections(whole: { header: string; sections: readonly Omit<Section, 'firstLine'>[] }): string {
  const { header, sections } = whole;
  if (!header && sections.length === 1 && sections[0].name === 'image') return sections[0].code;
  const parts = [...(header ? [header] : []), ...sections.map(({ name, code }) => `#pragma pass ${name}\n${code}`)];
  // A backslash at the end of one part would continue onto the pragma of the next.
  return parts.map((part, at) => (at < parts.length - 1 && part.endsWith('\\') ? `${part}\n` : part)).join('\n');
}

/** The section that holds a line of the whole text, or null for the header. */
export function sectionAt({ sections }: Sections, line: number): Section | null {
  return sections.findLast(({ firstLine }) => firstLine - 1 <= line) ?? null;
}

/** Every channel's pragma in a section, each with its line in `code`. Of two for one index, the last counts. */
export function readChannels(code: string): (Channel & { line: number })[] {
  return plainGlsl(code)
    .split('\n')
    .flatMap((text, at) => {
      const [, index, source, rest = ''] = CHANNEL_PRAGMA.exec(text) ?? [];
      const words = rest.split(' ').filter(Boolean);
      if (!source || !words.every((word) => SAMPLER_WORDS.includes(word))) return [];
      return {
        index: Number(index),
        source,
        filter: FILTERS.find((filter) => words.includes(filter)) ?? DEFAULT_SAMPLER.filter,
        wrap: WRAPS.find((wrap) => words.includes(wrap)) ?? DEFAULT_SAMPLER.wrap,
        flip: words.includes('flip'),
        srgb: words.includes('srgb'),
        line: at + 1,
      };
    });
}

/** The lines that start as one of our pragmas and are passed over. A channel's counts only if a number follows. */
export function unreadPragmas(source: string): { name: 'pass' | 'channel'; line: number }[] {
  const read = new Set(readChannels(source).map(({ line }) => line));
  return plainGlsl(source)
    .split('\n')
    .flatMap((text, at) => {
      const name = /^ *# *pragma +(pass\b|channel(?= +\d))/.exec(text)?.[1] as 'pass' | 'channel' | undefined;
      return name && !PASS_PRAGMA.test(text) && !read.has(at + 1) ? { name, line: at + 1 } : [];
    });
}

/** It leaves out what is the default. */
function channelPragma({ index, source, filter, wrap, flip, srgb }: Channel): string {
  const sampler = [filter !== 'linear' && filter, wrap !== 'clamp' && wrap, flip && 'flip', srgb && 'srgb'];
  return ['#pragma channel', String(index), source, ...sampler].filter(Boolean).join(' ');
}

/** A section's code with one channel bound anew, or with null unbound. */
export function withChannel(code: string, index: number, channel: Omit<Channel, 'index'> | null): string {
  const lines = withUnixLines(code).split('\n');
  const all = readChannels(code);
  const old = all.filter((one) => one.index === index);
  for (const { line } of old.toReversed()) lines.splice(line - 1, 1);
  const at = old.length > 0 ? old[0].line - 1 : (all.findLast((one) => one.index < index)?.line ?? 0);
  if (channel) lines.splice(at, 0, channelPragma({ ...channel, index }));
  return lines.join('\n');
}

export function pictureIdOf(channelSource: string): string | null {
  return channelSource.startsWith(PICTURE_PREFIX) ? channelSource.slice(PICTURE_PREFIX.length) : null;
}
