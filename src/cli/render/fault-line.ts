import type { RenderFault, RenderJob } from '../../pages/render/job.ts';
import { isRetroArch, splitRetroArch } from '../../shader/retroarch/sections.ts';
import { readChannels, sectionAt, splitSections } from '../../shader/sections.ts';

/** As Shadertoy's editor counts it, where a pass has no lines for its channels, or in a RetroArch pass's file. */
function lineInPass(source: string, line: number): number {
  if (isRetroArch(source)) {
    const file = splitRetroArch(source).sections.findLast(({ firstLine }) => firstLine - 1 <= line);
    return file && !file.isPreset ? Math.max(line - file.firstLine + 1, 1) : 1;
  }
  const section = sectionAt(splitSections(source), line);
  return section ? Math.max(line - section.firstLine + 1 - readChannels(section.code).length, 1) : 1;
}

/**
 * `FILE:LINE: message`. JSON has no lines worth naming, so for the sources `inJson` LINE counts within Shadertoy's
 * pass, or within the look's layer. A fault of the whole file is on line 1.
 */
export function faultLine(path: string, fault: RenderFault, inJson: RenderJob['sources'] = {}): string {
  const { layer, pass, message } = fault;
  const isLook = Object.keys(inJson).length > 1;
  const source = layer && !isLook && inJson[layer];
  const line = source && fault.line ? lineInPass(source, fault.line) : (fault.line ?? 1);
  return [`${path}:${line}`, isLook && layer, pass, message].filter(Boolean).join(': ');
}
