import { printWords, wordsOf } from './words.ts';

/** Goes before a sampler's name, to name the uniform or parameter that describes its border. */
export const BORDER_PREFIX = 'jfso_border';

/** shaders/stage/retroarch-border.glsl has a version of each. */
const LOOKUPS = ['texture', 'textureLod', 'textureGrad', 'textureOffset', 'textureLodOffset'];
const BUILT_IN = /^(texture(Size|Proj\w*|GradOffset)|texelFetch(Offset)?)$/;

/**
 * WebGL2 cannot clamp to a border, RetroArch's default. So each sampler gets a companion that follows it through
 * every call, and each lookup fades to zero beyond the border that the companion describes.
 */
export function withBorders(glsl: string): string {
  const words = wordsOf(glsl);
  const textAt = (index: number): string => words[index]?.text ?? '';
  const uniforms = new Set<string>();
  const parameters = new Set<string>();
  /** For each open bracket, the index of the word before it. */
  const calls: number[] = [];
  let braces = 0;
  let declared: string[] | null = null;

  words.forEach((word, index) => {
    const { text } = word;
    const before = textAt(index - 1);
    const companion = BORDER_PREFIX + text;
    if (text === '(') calls.push(index - 1);
    else if (text === ')') calls.pop();
    else if (text === '{') braces++;
    else if (text === '}' && --braces === 0) parameters.clear();
    else if (text === 'sampler2D' && before === 'uniform') declared = [];
    else if (text === 'sampler2D' && /^[,)]$/.test(textAt(index + 1))) word.after = ', vec3';
    else if (declared && text === ';') {
      word.after = ` uniform vec3 ${declared.join(', ')};`;
      declared = null;
    } else if (declared && /^(,|sampler2D)$/.test(before)) {
      uniforms.add(text);
      declared.push(companion);
    } else if (before === 'sampler2D' && calls.length > 0) {
      parameters.add(text);
      word.after = `, vec3 ${companion}`;
    } else if ((uniforms.has(text) || parameters.has(text)) && /^[(,][,)]$/.test(before + textAt(index + 1))) {
      const callee = words[calls.at(-1) ?? -1];
      if (!callee || BUILT_IN.test(callee.text)) return;
      if (LOOKUPS.includes(callee.text)) callee.printed = `jfso_${callee.text}`;
      word.after = `, ${companion}`;
    }
  });
  return printWords(words);
}
