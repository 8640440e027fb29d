import { withUnixLines } from '../plain-glsl.ts';

// A RetroArch screen is one text: `#pragma retroarch preset` and the preset's keys, then each of its files after
// `#pragma retroarch shader NAME`. There, `shaderN` is such a name, and a texture is `picture:ID`.

export interface RetroArchSection {
  /** `preset`, or a shader's name. */
  name: string;
  isPreset: boolean;
  /** Without its pragma. */
  code: string;
  /** The line of the whole text that is the first of `code`. */
  firstLine: number;
}

export interface RetroArchSections {
  header: string;
  sections: RetroArchSection[];
}

const PRESET_PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+retroarch[ \t]+preset[ \t]*$/m;
const SHADER_PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+retroarch[ \t]+shader[ \t]+(\S+)[ \t]*$/;

export function isRetroArch(source: string): boolean {
  return PRESET_PRAGMA.test(source);
}

/** Comments are not followed: a preset has none of C's, and one that a file leaves open must not hide the next. */
export function splitRetroArch(source: string): RetroArchSections {
  const lines = withUnixLines(source).split('\n');
  const starts = lines.flatMap((text, index) => {
    const isPreset = PRESET_PRAGMA.test(text);
    const name = isPreset ? 'preset' : SHADER_PRAGMA.exec(text)?.[1];
    return name ? { name, isPreset, index } : [];
  });
  return {
    header: lines.slice(0, starts[0]?.index).join('\n'),
    sections: starts.map(({ name, isPreset, index }, at) => ({
      name,
      isPreset,
      code: lines.slice(index + 1, starts[at + 1]?.index).join('\n'),
      firstLine: index + 2,
    })),
  };
}

export function joinRetroArch(whole: {
  header: string;
  sections: readonly Omit<RetroArchSection, 'firstLine'>[];
}): string {
  const parts = whole.sections.map(
    ({ name, isPreset, code }) => `#pragma retroarch ${isPreset ? 'preset' : `shader ${name}`}\n${code}`,
  );
  return [...(whole.header ? [whole.header] : []), ...parts].join('\n');
}
