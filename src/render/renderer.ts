import {
  AbstractRenderer,
  BackgroundSystem,
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlStateSystem,
  GlTextureSystem,
  type RendererConfig,
  RendererType,
  ViewSystem,
  type WebGLRenderer,
} from 'pixi.js';
import { ShaderSystem } from './shader-system.ts';

// Pixi's WebGLRenderer also brings sprites, masks, filters and their shaders: an eighth of the page's script.
// This one has the systems that hold shaders, textures, geometry and state, and no scene graph.

class ContextSystem extends GlContextSystem {
  /** On WebGL2, Pixi's check only warns that there is no stencil buffer, and nothing here is masked. */
  protected override validateContext(): void {}
}

class Renderer extends AbstractRenderer<never, never> {
  /** Pixi refuses to start under a CSP with no `eval`, which only its own uniform upload needs. */
  override _unsafeEvalCheck(): void {}
}

function named(parts: Record<string, unknown>): RendererConfig['systems'] {
  return Object.entries(parts).map(([name, value]) => ({ name, value })) as RendererConfig['systems'];
}

const CONFIG = {
  name: 'webgl',
  type: RendererType.WEBGL,
  systems: named({
    background: BackgroundSystem,
    view: ViewSystem,
    gc: GCSystem,
    context: ContextSystem,
    limits: GlLimitsSystem,
    buffer: GlBufferSystem,
    texture: GlTextureSystem,
    renderTarget: GlRenderTargetSystem,
    geometry: GlGeometrySystem,
    shader: ShaderSystem,
    state: GlStateSystem,
  }),
  renderPipes: named({}),
  renderPipeAdaptors: named({}),
} as RendererConfig;

/** Pixi's collector of idle textures is off, and so is the frame loop that it would run. */
export async function createRenderer(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<WebGLRenderer> {
  const renderer = new Renderer(CONFIG) as unknown as WebGLRenderer;
  await renderer.init({ canvas, context: gl, width: 1, height: 1, skipExtensionImports: true, gcActive: false });
  return renderer;
}
