import type { ProgramSource } from '../assemble.ts';
import type { Link } from '../check.ts';
import { MAX_SOURCE_CHARS, openCommentLine, plainGlsl } from '../plain-glsl.ts';
import { readPragmas, type Tunable } from '../pragmas.ts';
import { isHeading } from '../prepare.ts';
import { type Problem, problem, problemsInLog } from '../problems.ts';
import { type Preset, readEntries, readPreset } from './preset.ts';
import { type RetroArchSection, splitRetroArch } from './sections.ts';
import { DIALECTS, type Translated, translatePass } from './translate.ts';

/** A RetroArch screen's text, read but not compiled. */
export interface RetroArchScreen {
  preset: Preset;
  presetSection: RetroArchSection;
  /** Each pass's code. Two passes may have the same. */
  shaders: RetroArchSection[];
  /** As in RetroArch, all passes share a parameter of one name, and its first pragma counts. */
  widgets: Tunable[];
}

/** A problem whose line counts in a section, as one of the whole text. */
export function inSection(found: Problem, { name, firstLine }: RetroArchSection): Problem {
  return { ...found, pass: name, line: firstLine - 1 + (found.line ?? 0) };
}

export function readScreen(source: string): { screen?: RetroArchScreen; problems: Problem[] } {
  if (source.length > MAX_SOURCE_CHARS) return { problems: [problem('error', 'size')] };
  const { sections } = splitRetroArch(source);
  const presetSection = sections.find(({ isPreset }) => isPreset);
  if (!presetSection) return { problems: [problem('error', 'presetKey', null, 'shaders')] };
  const refuse = (found: Problem) => ({ problems: [inSection(found, presetSection)] });
  const preset = readPreset(readEntries(presetSection.code));
  if ('fault' in preset) return refuse(problem('error', preset.fault, preset.line, preset.key));

  const shaders: RetroArchSection[] = [];
  for (const { shader } of preset.passes) {
    const section = sections.find(({ name, isPreset }) => !isPreset && name === shader.value);
    if (!section) return refuse(problem('error', 'presetShader', shader.line, shader.value));
    shaders.push(section);
  }

  const widgets: Tunable[] = [];
  const problems: Problem[] = [];
  const ids = new Set<string>();
  for (const section of new Set([presetSection, ...shaders])) {
    // A preset is not GLSL: its comments may hold anything.
    const { tunables, faults } = readPragmas(section.isPreset ? section.code : plainGlsl(section.code));
    for (const tunable of tunables.filter(({ type }) => type === 'parameter')) {
      if (!ids.has(tunable.id) || isHeading(tunable))
        widgets.push({ ...tunable, line: section.firstLine - 1 + tunable.line });
      ids.add(tunable.id);
    }
    for (const { name, line } of faults)
      if (name === 'parameter') problems.push(inSection(problem('warning', name, line), section));
  }
  return { screen: { preset, presetSection, shaders, widgets }, problems };
}

/** Takes any text. After a failure, the problems are those of the first dialect. They count in the lines of `code`. */
export async function linkPass<L extends Link>(
  linkProgram: (source: ProgramSource) => Promise<L>,
  code: string,
  maxSize: number,
): Promise<{ linked?: { link: L; translated: Translated }; problems: Problem[] }> {
  const lineCount = code.split('\n').length;
  let problems: Problem[] | undefined;
  for (const dialect of DIALECTS) {
    const translated = translatePass(code, dialect);
    if (!translated || translated.size > maxSize) return { problems: problems ?? [problem('hold', 'large')] };
    const link = await linkProgram(translated);
    if (link.isLinked) return { linked: { link, translated }, problems: [] };
    link.free();
    const log = link.log.replaceAll(/jfso_(?=main|texture)/g, '');
    problems ??= log.includes("'main' : no matching") ? [problem('error', 'stages')] : problemsInLog(log, lineCount);
  }
  const openComment = openCommentLine(code);
  return { problems: openComment ? [problem('error', 'comment', openComment)] : (problems ?? []) };
}
