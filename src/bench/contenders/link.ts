import type { ProgramSource } from '../../render/shader/assemble.ts';

/** Throws the driver's first complaint. */
export function linkProgram(gl: WebGL2RenderingContext, { vertex, fragment }: ProgramSource): WebGLProgram {
  const program = gl.createProgram();
  const logs = [vertex, fragment].map((source, index) => {
    const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? '' : gl.getShaderInfoLog(shader);
  });
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  throw new Error((logs.join('') || gl.getProgramInfoLog(program))?.split('\n')[0]);
}
