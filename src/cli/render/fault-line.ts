import type { RenderFault, RenderJob } from '../../pages/render/job.ts';
import { readChannels, sectionAt, splitSections } from '../../shader/sections.ts';

const titleOf = (name: string): string => name.replace('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

/**
 * `FILE:LINE: message`. JSON has no lines worth naming, so there LINE counts within the pass, as Shadertoy's editor
 * does, or within the look's layer. A fault of the whole file is on line 1.
 */
export function faultLine(path: string, fault: RenderFault, inJson?: RenderJob['sources']): string {
  const { layer, line, message } = fault;
  const source = layer && inJson?.[layer];
  if (!source) return `${path}:${line ?? 1}: ${message}`;
  if (Object.keys(inJson).length > 1) return `${path}:${line ?? 1}: ${titleOf(layer)}: ${message}`;
  const section = line ? sectionAt(splitSections(source), line) : null;
  if (!line || !section) return `${path}:1: ${message}`;
  const inPass = line - section.firstLine + 1 - readChannels(section.code).length;
  return `${path}:${Math.max(inPass, 1)}: ${titleOf(section.name)}: ${message}`;
}
