import { Container, type WebGLRenderer } from 'pixi.js';
import { type Backdrop, createBackdrop } from './backdrop.ts';
import { type BlockSystem, createBlockSystem } from './block-system.ts';
import { createEffects, type Effects } from './effects.ts';
import { PALETTES } from './palette.ts';
import { createRenderer } from './renderer.ts';
import { createStill } from './scenery-cache.ts';
import { createStageUniforms, type StageUniforms, setPalette, ticksOf } from './uniforms.ts';
import { createWell, type Well } from './well.ts';

const BLACK = [0, 0, 0, 1];

export interface StageOptions {
  /** Draws past the browser's compositor: less delay, but it flickers on some devices. */
  desynchronized?: boolean;
}

/** How the backdrop and the well are drawn: in every frame, once, or not at all. */
export type Scenery = 'live' | 'still' | 'none';

/** A canvas and its four layers, from back to front. Each is one draw call at most. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly renderer: WebGLRenderer;
  readonly uniforms: StageUniforms;
  readonly backdrop: Backdrop;
  readonly well: Well;
  readonly blocks: BlockSystem;
  readonly effects: Effects;
  setScenery(scenery: Scenery): void;
  resize(widthPx: number, heightPx: number): void;
  /** `nowMs` is the clock that ages and effects run on. It is not the shaders' `iTime`. */
  draw(nowMs: number): void;
  dispose(): void;
}

/** Resolves to null where there is no WebGL2. */
export async function createStage({ desynchronized = false }: StageOptions = {}): Promise<Stage | null> {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: false,
    desynchronized,
    powerPreference: 'high-performance',
  });
  if (!gl) return null;

  const renderer = await createRenderer(canvas, gl);
  const uniforms = createStageUniforms();
  setPalette(uniforms, PALETTES.neon);
  const still = createStill(canvas);
  canvas.addEventListener('webglcontextlost', still.drop);
  const layers = {
    backdrop: createBackdrop(renderer, uniforms, still.drop),
    well: createWell(renderer, uniforms, still.drop),
    blocks: createBlockSystem(renderer, uniforms),
    effects: createEffects(renderer, uniforms),
  };
  const behind = new Container({ children: [layers.backdrop.mesh, layers.well.mesh] });
  const inFront = new Container({ children: [layers.blocks.view, layers.effects.mesh] });
  const frame = { container: new Container({ children: [behind, inFront] }), clearColor: BLACK, clear: false };
  let scenery: Scenery = 'live';

  function render(showsScenery: boolean, showsBlocks: boolean): void {
    behind.visible = showsScenery;
    inFront.visible = showsBlocks;
    renderer.render(frame);
  }

  return {
    canvas,
    gl,
    renderer,
    uniforms,
    ...layers,
    setScenery(wanted) {
      if (wanted !== 'still') still.drop();
      scenery = wanted;
    },
    resize(widthPx, heightPx) {
      renderer.resize(widthPx, heightPx, 1);
      uniforms.uniforms.iResolution.set([widthPx, heightPx]);
      still.drop();
    },
    draw(nowMs) {
      if (gl.isContextLost()) return;
      uniforms.uniforms.jfso_nowTicks = ticksOf(nowMs);
      layers.blocks.update(nowMs);
      layers.effects.update(nowMs);
      still.present();
      // The backdrop covers every pixel, so the canvas needs clearing only without it.
      frame.clear = scenery === 'none' || still.state === 'shown';
      if (scenery === 'still' && still.state === 'none') {
        render(true, false);
        still.take();
        render(false, true);
      } else {
        render(!frame.clear, true);
      }
      uniforms.uniforms.iFrame++;
    },
    dispose() {
      still.drop();
      for (const layer of Object.values(layers)) layer.dispose();
      renderer.destroy();
    },
  };
}
