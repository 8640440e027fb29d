import { type Shader, type UniformData, UniformGroup, type WebGLRenderer } from 'pixi.js';
import type { ProgramSource } from '../../shader/assemble.ts';
import { type Pragmas, readPragmas } from '../../shader/pragmas.ts';
import { channelsOf } from '../palette.ts';
import { createShader, freeShader } from './program.ts';

/** An author's shader, ready to draw with. Whoever compiles one disposes of it, once it is out of use. */
export interface Material {
  readonly shader: Shader;
  readonly glsl: string;
  readonly pragmas: Pragmas;
  readonly tunables: UniformGroup;
  /** Sets a parameter to a number or a colour to `#rrggbb`, with no recompile. */
  tune(id: string, value: number | string): void;
  dispose(): void;
}

function uniformValue(value: number | string): number | Float32Array {
  return typeof value === 'number' ? value : new Float32Array(channelsOf(value));
}

/** One of our own shader files, or an author's text as `prepare` leaves it. */
export type MaterialSource = string | { glsl: string; pragmas: Pragmas };

export function createMaterial(
  renderer: WebGLRenderer,
  source: MaterialSource,
  assemble: (source: string, pragmas: Pragmas) => ProgramSource,
  resources: Record<string, unknown>,
): Material {
  const { glsl, pragmas } = typeof source === 'string' ? { glsl: source, pragmas: readPragmas(source) } : source;
  const tunables = new UniformGroup(
    Object.fromEntries(
      pragmas.tunables.map(({ id, type, initial }): [string, UniformData] => [
        id,
        { type: type === 'color' ? 'vec3<f32>' : 'f32', value: uniformValue(initial) },
      ]),
    ),
  );
  const shader = createShader(assemble(glsl, pragmas), { ...resources, tunables });
  return {
    shader,
    glsl,
    pragmas,
    tunables,
    tune(id, value) {
      tunables.uniforms[id] = uniformValue(value);
    },
    dispose: () => freeShader(renderer, shader),
  };
}
