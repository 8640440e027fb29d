import {
  defaultValue,
  extractAttributesFromGlProgram,
  GlProgramData,
  getUniformData,
  type Shader,
  type WebGLRenderer,
} from 'pixi.js';
import { hotPrograms, type ProgramCaches } from './program.ts';

/**
 * Gives a shader that has not drawn yet the program that was linked to check its text. Pixi would link
 * it a second time, and stall the page meanwhile.
 */
export function adoptProgram(renderer: WebGLRenderer, { glProgram }: Shader, program: WebGLProgram): void {
  const { gl } = renderer;
  // The check knows nothing of stage files that have been saved since the page loaded.
  if (hotPrograms?.edits.size) return void gl.deleteProgram(program);

  glProgram._attributeData = extractAttributesFromGlProgram(program, gl, false);
  glProgram._uniformData = getUniformData(program, gl);
  glProgram._uniformBlockData = {};
  const uniforms = Object.entries(glProgram._uniformData).map(([name, { type, size }]) => [
    name,
    { location: gl.getUniformLocation(program, name), value: defaultValue(type, size) },
  ]);
  const caches = renderer.shader as unknown as ProgramCaches;
  caches._programDataHash[glProgram._key] = new GlProgramData(program, Object.fromEntries(uniforms));
}
