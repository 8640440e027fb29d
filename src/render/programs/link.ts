import type { ProgramSource } from '../../shader/assemble.ts';
import type { Link, Linker } from '../../shader/check.ts';

const POLL_MS = 2;

function uniformsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Link<WebGLProgram>['uniforms'] {
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) ?? 0;
  const samplers: number[] = [gl.SAMPLER_2D, gl.SAMPLER_3D, gl.SAMPLER_CUBE, gl.SAMPLER_2D_ARRAY];
  return Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index))
    .filter((uniform) => uniform !== null)
    .map(({ name, type }) => ({
      name: name.split(/[[.]/)[0],
      isResource: samplers.includes(type) || gl.getUniformLocation(program, name) === null,
    }));
}

async function link(gl: WebGL2RenderingContext, source: ProgramSource): Promise<Link<WebGLProgram>> {
  const program = gl.createProgram();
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
  if (gl.isContextLost()) return { program: null, log: '', uniforms: [] };

  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS) === true;
  const logs = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('\n');
  const log = isLinked || logs.includes('ERROR') ? logs : `${logs}\n${gl.getProgramInfoLog(program)}`;
  const uniforms = isLinked ? uniformsOf(gl, program) : [];
  for (const shader of shaders) gl.deleteShader(shader);
  if (!isLinked) gl.deleteProgram(program);
  return { program: isLinked ? program : null, log, uniforms };
}

/** Compiles and links in raw WebGL2, as Pixi would only log a failure. */
export function createLinker(gl: WebGL2RenderingContext): Linker<WebGLProgram> {
  return { link: (source) => link(gl, source), free: (program) => gl.deleteProgram(program) };
}
