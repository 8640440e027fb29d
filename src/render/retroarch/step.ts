import { BORDER_PREFIX } from '../../shader/retroarch/borders.ts';
import type { PassProgram } from './programs.ts';
import { borderOf, type Sampled } from './textures.ts';

/** One program's draw over the whole viewport, with all that it reads worked out beforehand. */
export interface Step {
  /** Does nothing if the program does not read that uniform. */
  set(name: string, value: number): void;
  draw(): void;
  dispose(): void;
}

export interface StepInputs {
  /** The frames of the picture that a sampler reads, newest first, and which of them. */
  sampler(name: string): { frames: readonly Sampled[]; age: number };
  /** A uniform that has none here is zero until it is set. */
  valueOf(name: string): readonly number[] | undefined;
  /** The canvas and the scene have their top at 1, and RetroArch's textures at 0. */
  isFlipped: boolean;
}

/** RetroArch's quad runs from 0 to 1. */
const MVP = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, 0, -1, -1, 0, 1];
/** Four corners, the same upside down, and white. */
const VERTICES = Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0, ...Array(16).fill(1));
const FLIPPED_AT_BYTE = 32;
const WHITE_AT_BYTE = 64;

export function createStep(gl: WebGL2RenderingContext, source: PassProgram, inputs: StepInputs): Step {
  const buffer = gl.createBuffer();
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, VERTICES, gl.STATIC_DRAW);
  for (const { name, location } of source.attributes) {
    const isColor = /^color$/i.test(name);
    const offset = isColor ? WHITE_AT_BYTE : name === 'VertexCoord' && inputs.isFlipped ? FLIPPED_AT_BYTE : 0;
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, isColor ? 4 : 2, gl.FLOAT, false, 0, offset);
  }

  const samplers = source.uniforms.filter(({ type }) => type === gl.SAMPLER_2D).map(({ name }) => name);
  const textures = samplers.map(inputs.sampler);
  function initialValue(name: string): readonly number[] {
    if (name === 'MVPMatrix') return MVP;
    if (samplers.includes(name)) return [samplers.indexOf(name)];
    if (name.startsWith(BORDER_PREFIX)) return borderOf(inputs.sampler(name.slice(BORDER_PREFIX.length)).frames[0]);
    return inputs.valueOf(name) ?? [];
  }
  const uniforms = source.uniforms.map((uniform) => {
    const value = new Float32Array(MVP.length);
    value.set(initialValue(uniform.name));
    return { ...uniform, value };
  });
  const values = new Map(uniforms.map(({ name, value }) => [name, value]));

  return {
    set(name, number) {
      const value = values.get(name);
      if (value) value[0] = number;
    },
    draw() {
      gl.useProgram(source.program);
      gl.bindVertexArray(vertexArray);
      for (let unit = 0; unit < textures.length; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, textures[unit].frames[textures[unit].age].texture);
      }
      // Two passes may share a program, so it keeps no value from one draw to the next.
      for (let i = 0; i < uniforms.length; i++) {
        const { type, location, value } = uniforms[i];
        if (type === gl.FLOAT) gl.uniform1f(location, value[0]);
        else if (type === gl.INT || type === gl.BOOL || type === gl.SAMPLER_2D) gl.uniform1i(location, value[0]);
        else if (type === gl.UNSIGNED_INT) gl.uniform1ui(location, value[0]);
        else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, value, 0, 2);
        else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, value, 0, 3);
        else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, value, 0, 4);
        else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, value);
      }
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    },
    dispose() {
      gl.deleteVertexArray(vertexArray);
      gl.deleteBuffer(buffer);
    },
  };
}
