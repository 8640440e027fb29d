import type { ProgramSource } from '../../shader/assemble.ts';
import { gpuOf } from '../channels/gpu.ts';

/** A program of raw WebGL2, with what it reads. Pixi's own know no sRGB target, and keep one value for a uniform. */
export interface PassProgram {
  readonly program: WebGLProgram;
  readonly uniforms: { name: string; type: number; location: WebGLUniformLocation }[];
  readonly attributes: { name: string; location: number }[];
}

function describeProgram(gl: WebGL2RenderingContext, program: WebGLProgram): PassProgram {
  const listOf = (count: number, at: (index: number) => WebGLActiveInfo | null): WebGLActiveInfo[] =>
    Array.from({ length: gl.getProgramParameter(program, count) ?? 0 }, (_, index) => at(index) ?? []).flat();
  return {
    program,
    uniforms: listOf(gl.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(program, index)).flatMap(({ name, type }) => {
      const location = gl.getUniformLocation(program, name);
      return location ? { name, type, location } : [];
    }),
    attributes: listOf(gl.ACTIVE_ATTRIBUTES, (index) => gl.getActiveAttrib(program, index))
      .map(({ name }) => ({ name, location: gl.getAttribLocation(program, name) }))
      .filter(({ location }) => location >= 0),
  };
}

/** Links a text that is known to be good, at once. */
function linkKnown(gl: WebGL2RenderingContext, { vertex, fragment }: ProgramSource): PassProgram {
  const program = gl.createProgram();
  for (const [type, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) continue;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  return describeProgram(gl, program);
}

/** A program that is linked again after a lost context. */
export interface KeptProgram {
  get(): PassProgram;
  dispose(): void;
}

export function keepProgram(gl: WebGL2RenderingContext, source: ProgramSource, linked?: WebGLProgram): KeptProgram {
  let gpu = gpuOf(gl);
  let kept = linked ? describeProgram(gl, linked) : linkKnown(gl, source);
  return {
    get() {
      if (gpu !== gpuOf(gl)) [gpu, kept] = [gpuOf(gl), linkKnown(gl, source)];
      return kept;
    },
    dispose() {
      if (gpu === gpuOf(gl)) gl.deleteProgram(kept.program);
    },
  };
}
