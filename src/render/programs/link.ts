import {
  defaultValue,
  extractAttributesFromGlProgram,
  GlProgramData,
  getUniformData,
  type Shader,
  type WebGLRenderer,
} from 'pixi.js';
import type { ProgramSource } from '../../shader/assemble.ts';
import type { Link } from '../../shader/check.ts';
import { hotPrograms, type ProgramCaches } from './program.ts';

const POLL_MS = 2;

type GlLink = Link & { program: WebGLProgram };

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Link['uniforms'] {
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) ?? 0;
  const samplers: number[] = [gl.SAMPLER_2D, gl.SAMPLER_3D, gl.SAMPLER_CUBE, gl.SAMPLER_2D_ARRAY];
  return Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index))
    .filter((uniform) => uniform !== null)
    .map(({ name, type }) => ({
      name: name.split(/[[.]/)[0],
      isResource: samplers.includes(type) || gl.getUniformLocation(program, name) === null,
    }));
}

/** Compiles and links in raw WebGL2, as Pixi would only log a failure. */
export async function linkProgram(gl: WebGL2RenderingContext, source: ProgramSource): Promise<GlLink> {
  const program = gl.createProgram();
  const free = (): void => gl.deleteProgram(program);
  const shaders = [gl.createShader(gl.VERTEX_SHADER), gl.createShader(gl.FRAGMENT_SHADER)].filter((made) => !!made);
  shaders.forEach((shader, index) => {
    gl.shaderSource(shader, index === 0 ? source.vertex : source.fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  if (!gl.isContextLost()) gl.linkProgram(program);

  // Where the driver can compile beside the page, a long compile does not hold up the typing.
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  while (parallel && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  if (gl.isContextLost()) return { program, isLinked: false, log: '', uniforms: [], free() {} };

  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS) === true;
  const logs = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('\n');
  const log = isLinked || logs.includes('ERROR') ? logs : `${logs}\n${gl.getProgramInfoLog(program)}`;
  for (const shader of shaders) gl.deleteShader(shader);
  return { program, isLinked, log, uniforms: isLinked ? uniformsOf(gl, program) : [], free };
}

/** Gives a linked program to a shader that has not drawn yet. Pixi would link it again, and stall the page. */
export function adoptProgram(renderer: WebGLRenderer, { glProgram }: Shader, { program, free }: GlLink): void {
  const { gl } = renderer;
  // It was linked without the stage files that have been saved since the page loaded.
  if (hotPrograms?.edits.size) return void free();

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
