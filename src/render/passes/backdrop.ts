import type { Geometry, Mesh, Shader, WebGLRenderer } from 'pixi.js';
import horizon from '../../../shaders/backdrops/horizon.frag?raw';
import { assembleBackdrop } from '../../shader/assemble.ts';
import type { Pass } from '../pass.ts';
import { createMaterial, type Material, type MaterialSource } from '../programs/material.ts';
import { createQuads } from '../quads.ts';
import type { StageUniforms } from '../uniforms.ts';

/** One quad behind everything, shaded by a Shadertoy `mainImage`. */
export interface BackdropPass extends Pass {
  readonly mesh: Mesh<Geometry, Shader>;
  compile(source: MaterialSource): Material;
  /** Null goes back to the default. */
  use(material: Material | null): void;
}

export function createBackdropPass(
  renderer: WebGLRenderer,
  uniforms: StageUniforms,
  onChange: () => void,
): BackdropPass {
  const compile = (source: MaterialSource): Material =>
    createMaterial(renderer, source, assembleBackdrop, { uniforms });
  const standard = compile(horizon);
  const quads = createQuads(standard.shader, 1);
  quads.setCount(1);
  quads.mesh.state.blend = false;
  return {
    name: 'backdrop',
    inputs: [],
    output: 'scene',
    isScenery: true,
    view: quads.mesh,
    mesh: quads.mesh,
    compile,
    use(material) {
      quads.mesh.shader = (material ?? standard).shader;
      onChange();
    },
    dispose() {
      quads.dispose();
      standard.dispose();
    },
  };
}
