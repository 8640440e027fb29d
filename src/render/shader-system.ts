import { GlShaderSystem, type Shader, type ShaderSyncFunction, TextureSource, UniformGroup } from 'pixi.js';

type Send = (gl: WebGL2RenderingContext, location: WebGLUniformLocation, value: Float32Array | Int32Array) => void;

const SENDERS: Record<string, Send> = {
  float: (gl, location, value) => gl.uniform1fv(location, value),
  vec2: (gl, location, value) => gl.uniform2fv(location, value),
  vec3: (gl, location, value) => gl.uniform3fv(location, value),
  vec4: (gl, location, value) => gl.uniform4fv(location, value),
  int: (gl, location, value) => gl.uniform1iv(location, value),
  ivec2: (gl, location, value) => gl.uniform2iv(location, value),
  ivec3: (gl, location, value) => gl.uniform3iv(location, value),
  ivec4: (gl, location, value) => gl.uniform4iv(location, value),
  mat4: (gl, location, value) => gl.uniformMatrix4fv(location, false, value),
};

interface Uniform {
  name: string;
  values: Record<string, number | Float32Array>;
  location: WebGLUniformLocation;
  send: Send;
  /** What the program holds: zeros, until another value is sent. */
  sent: Float32Array | Int32Array;
  next: Float32Array | Int32Array;
}

function sync(gl: WebGL2RenderingContext, { name, values, location, send, sent, next }: Uniform): void {
  const value = values[name];
  if (typeof value === 'number') next[0] = value;
  else next.set(value);
  for (let i = 0; i < next.length; i++) {
    if (next[i] === sent[i]) continue;
    sent.set(next);
    send(gl, location, sent);
    break;
  }
}

/**
 * Without `eval`, Pixi lists a shader's resources and uniforms anew for each draw, which makes garbage in every frame.
 * This lists them once. It relies on each shader having a program of its own, and keeping its resources.
 */
export class ShaderSystem extends GlShaderSystem {
  override _generateShaderSync({ resources, glProgram }: Shader): ShaderSyncFunction {
    const { uniformData } = this._getProgramData(glProgram);
    const names = Object.getOwnPropertyNames(resources);
    const samplers = names.filter((name) => resources[name] instanceof TextureSource && uniformData[name]);
    const textures: TextureSource[] = samplers.map((name) => resources[name]);
    const groups = names
      .map((name) => resources[name])
      .filter((resource) => resource instanceof UniformGroup)
      .map(({ uniforms }) => uniforms as Uniform['values']);
    const uniforms = groups.flatMap((values) =>
      Object.keys(values)
        .filter((name) => Object.hasOwn(uniformData, name))
        .map((name): Uniform => {
          const { type } = glProgram._uniformData[name];
          const sent = new (type.startsWith('i') ? Int32Array : Float32Array)(
            (values[name] as Float32Array).length ?? 1,
          );
          return {
            name,
            values,
            location: uniformData[name].location,
            send: SENDERS[type],
            sent,
            next: sent.slice(),
          };
        }),
    );
    let areUnitsSet = false;

    return ({ gl, texture }) => {
      for (let i = 0; i < uniforms.length; i++) sync(gl, uniforms[i]);
      for (let unit = 0; unit < textures.length; unit++) {
        texture.bind(textures[unit], unit);
        if (!areUnitsSet) gl.uniform1i(uniformData[samplers[unit]].location, unit);
      }
      areUnitsSet = true;
    };
  }
}
