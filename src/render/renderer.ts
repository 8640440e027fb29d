import 'pixi.js/unsafe-eval';
import {
  AbstractRenderer,
  BackgroundSystem,
  BlendModePipe,
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlobalUniformSystem,
  GlRenderTargetSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  type Mesh,
  MeshPipe,
  type RendererConfig,
  RendererType,
  RenderGroupSystem,
  type Shader,
  ViewSystem,
  type WebGLRenderer,
} from 'pixi.js';
import { ShaderSystem } from './shader-system.ts';

// Pixi's WebGLRenderer also brings sprites, masks, filters and their shaders: an eighth of the page's script.
// This one has the systems that a mesh with its own shader needs, and no others.

class ContextSystem extends GlContextSystem {
  /** On WebGL2, Pixi's check only warns that there is no stencil buffer, and nothing here is masked. */
  protected override validateContext(): void {}
}

/** Stands for a pipe that Pixi calls in each frame, and that would never have anything to draw. */
class IdlePipe {
  buildStart(): void {}
  buildEnd(): void {}
  break(): void {}
  upload(): void {}
}

/** Our shaders place their own vertices, so Pixi's transforms are not sent. */
class MeshAdaptor {
  init(): void {}
  destroy(): void {}
  execute({ renderer }: MeshPipe, { geometry, shader, state }: Mesh): void {
    (renderer as WebGLRenderer).encoder.draw({ geometry, shader: shader as Shader, state });
  }
}

function named(parts: Record<string, unknown>): RendererConfig['systems'] {
  return Object.entries(parts).map(([name, value]) => ({ name, value })) as RendererConfig['systems'];
}

const CONFIG = {
  name: 'webgl',
  type: RendererType.WEBGL,
  systems: named({
    background: BackgroundSystem,
    globalUniforms: GlobalUniformSystem,
    view: ViewSystem,
    renderGroup: RenderGroupSystem,
    gc: GCSystem,
    context: ContextSystem,
    limits: GlLimitsSystem,
    buffer: GlBufferSystem,
    texture: GlTextureSystem,
    renderTarget: GlRenderTargetSystem,
    geometry: GlGeometrySystem,
    uniformGroup: GlUniformGroupSystem,
    shader: ShaderSystem,
    encoder: GlEncoderSystem,
    state: GlStateSystem,
  }),
  renderPipes: named({ blendMode: BlendModePipe, batch: IdlePipe, colorMask: IdlePipe, mesh: MeshPipe }),
  renderPipeAdaptors: named({ mesh: MeshAdaptor }),
} as RendererConfig;

/** Pixi's collector of idle textures is off, and so is the frame loop that it would run. */
export async function createRenderer(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<WebGLRenderer> {
  const renderer = new AbstractRenderer(CONFIG) as unknown as WebGLRenderer;
  await renderer.init({ canvas, context: gl, width: 1, height: 1, skipExtensionImports: true, gcActive: false });
  return renderer;
}
