import {
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlStateSystem,
  GlTextureSystem,
  SystemRunner,
  uid,
  type WebGLRenderer,
} from 'pixi.js';
import { ShaderSystem } from './shader-system.ts';

// Pixi's WebGLRenderer also brings a scene graph, render targets, masks and filters: a quarter of the page's script.
// This one has only the systems that hold shaders, textures, geometry and state.

class ContextSystem extends GlContextSystem {
  /** On WebGL2, Pixi's check only warns that there is no stencil buffer, and nothing here is masked. */
  protected override validateContext(): void {}
}

/** Each may use those before it. */
const SYSTEMS = {
  gc: GCSystem,
  context: ContextSystem,
  limits: GlLimitsSystem,
  buffer: GlBufferSystem,
  texture: GlTextureSystem,
  geometry: GlGeometrySystem,
  shader: ShaderSystem,
  state: GlStateSystem,
};

/** It has `canvas`, `gl`, `destroy` and the systems above, and no more of Pixi's type. */
export function createRenderer(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): WebGLRenderer {
  const [init, contextChange, destroy] = ['init', 'contextChange', 'destroy'].map((name) => new SystemRunner(name));
  const renderer = {
    canvas,
    uid: uid('renderer'),
    view: { canvas },
    runners: { contextChange },
    // The state and shader systems ask for Pixi's render targets, and we have our own (target.ts).
    renderTarget: { onRenderTargetChange: new Set(), adaptor: { setFragmentOutputs() {} } },
    destroy: () => destroy.emit(),
  } as unknown as WebGLRenderer;
  for (const [name, System] of Object.entries(SYSTEMS)) {
    const system = new System(renderer);
    Object.assign(renderer, { [name]: system });
    for (const runner of [init, contextChange, destroy]) runner.add(system);
  }
  destroy.items.reverse();
  // Pixi's collector of idle textures would run a frame loop of its own.
  init.emit({ context: gl, gcActive: false });
  return renderer;
}
