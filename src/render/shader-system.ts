import { GlShaderSystem, type Shader, type ShaderSyncFunction, TextureSource, UniformGroup } from 'pixi.js';

/**
 * Without `eval`, Pixi lists a shader's resources anew for each draw, which makes 2 KB of garbage a frame.
 * This lists them once. It relies on each shader having a program of its own, and keeping its resources.
 */
export class ShaderSystem extends GlShaderSystem {
  override _generateShaderSync({ resources, glProgram }: Shader): ShaderSyncFunction {
    const names = Object.getOwnPropertyNames(resources);
    const groups = names.map((name) => resources[name]).filter((resource) => resource instanceof UniformGroup);
    const samplers = names.filter((name) => resources[name] instanceof TextureSource && glProgram._uniformData[name]);
    const textures: TextureSource[] = samplers.map((name) => resources[name]);
    let areUnitsSet = false;

    return ({ gl, texture }) => {
      for (let i = 0; i < groups.length; i++) this.updateUniformGroup(groups[i]);
      for (let unit = 0; unit < textures.length; unit++) {
        texture.bind(textures[unit], unit);
        if (!areUnitsSet) gl.uniform1i(this._getProgramData(glProgram).uniformData[samplers[unit]].location, unit);
      }
      areUnitsSet = true;
    };
  }
}
