import type { Layer } from '../shader/layers.ts';
import { MAX_GPU_MEGABYTES, MAX_PICTURE_PX, MAX_TURNS } from '../shader/limits.ts';
import { MAX_SOURCE_CHARS } from '../shader/plain-glsl.ts';
import { MAX_HALO, MAX_SETTLING_SECONDS } from '../shader/pragmas.ts';
import type { Problem } from '../shader/problems.ts';
import { shadersText } from '../text/shaders.ts';

const MAIN_IMAGE = 'void mainImage(out vec4 fragColor, in vec2 fragCoord)';
export const ENTRIES: Record<Layer, string> = {
  block: 'vec4 shade(Block b)',
  backdrop: MAIN_IMAGE,
  screen: MAIN_IMAGE,
};
const FACTS = {
  parameter: '#pragma parameter ID "Description" INITIAL MIN MAX [STEP]',
  color: '#pragma color ID "Description" #rrggbb',
  channel: '#pragma channel 0|1|2|3 SOURCE [nearest|linear|mipmap] [clamp|repeat] [flip] [srgb]',
  maxHalo: MAX_HALO,
  maxSeconds: MAX_SETTLING_SECONDS,
  maxChars: MAX_SOURCE_CHARS,
  maxTurns: MAX_TURNS,
  maxPicturePx: MAX_PICTURE_PX,
  maxMegabytes: MAX_GPU_MEGABYTES,
};

export function textOfProblem(layer: Layer, { kind, detail }: Problem, text = shadersText.value): string {
  return text.problems(detail, { ...FACTS, entry: ENTRIES[layer] })[kind];
}

/** As Shadertoy names it, in every language: `buffer_a` is Buffer A. */
export function titleOfPass(pass: string): string {
  return pass.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** Where it is, to go before its text: `Buffer A, line 12: `. */
export function placeOfProblem({ pass, line }: Problem, text = shadersText.value): string {
  return pass ? text.inPass(titleOfPass(pass), line) : line ? text.atLine(line) : '';
}

/** As a compiler would say it: `shaders/neon.frag:12: what`. */
export function textOfFileProblem(path: string, layer: Layer, problem: Problem, text = shadersText.value): string {
  const pass = placeOfProblem({ ...problem, line: null }, text);
  return `${problem.line ? `${path}:${problem.line}` : path}: ${pass}${textOfProblem(layer, problem, text)}`;
}
