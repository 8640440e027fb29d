import type { WebGLRenderer } from 'pixi.js';
import { PALETTES } from './palette.ts';
import { createPassList, type PassList } from './pass.ts';
import { type BackdropPass, createBackdropPass } from './passes/backdrop.ts';
import { type BlocksPass, createBlocksPass } from './passes/blocks.ts';
import { createEffectsPass, type EffectsPass } from './passes/effects.ts';
import { createWellsPass, type WellsPass } from './passes/wells.ts';
import { createRenderer } from './renderer.ts';
import { createSceneryCache } from './scenery-cache.ts';
import { createStageUniforms, type StageUniforms, setPalette, ticksOf } from './uniforms.ts';

export interface StageOptions {
  /** Draws past the browser's compositor: less delay, but it flickers on some devices. */
  desynchronized?: boolean;
}

/** How the backdrop and the wells are drawn: in every frame, once, or not at all. */
export type Scenery = 'live' | 'cached' | 'none';

/** A canvas, and the passes that draw a frame on it. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  readonly renderer: WebGLRenderer;
  readonly uniforms: StageUniforms;
  readonly passes: PassList;
  readonly backdrop: BackdropPass;
  readonly wells: WellsPass;
  readonly blocks: BlocksPass;
  readonly effects: EffectsPass;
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
  const cache = createSceneryCache(canvas);
  canvas.addEventListener('webglcontextlost', cache.clear);
  const backdrop = createBackdropPass(renderer, uniforms, cache.clear);
  const wells = createWellsPass(renderer, uniforms, cache.clear);
  const blocks = createBlocksPass(renderer, uniforms);
  const effects = createEffectsPass(renderer, uniforms);
  const passes = createPassList(renderer);
  passes.set([backdrop, wells, blocks, effects]);
  let scenery: Scenery = 'live';

  return {
    canvas,
    gl,
    renderer,
    uniforms,
    passes,
    backdrop,
    wells,
    blocks,
    effects,
    setScenery(wanted) {
      if (wanted !== 'cached') cache.clear();
      scenery = wanted;
    },
    resize(widthPx, heightPx) {
      renderer.resize(widthPx, heightPx, 1);
      passes.resize(widthPx, heightPx);
      uniforms.uniforms.iResolution.set([widthPx, heightPx]);
      cache.clear();
    },
    draw(nowMs) {
      if (gl.isContextLost()) return;
      uniforms.uniforms.jfso_nowTicks = ticksOf(nowMs);
      for (let i = 0; i < passes.list.length; i++) passes.list[i].update?.(nowMs);
      cache.present();
      // The backdrop covers every pixel, so the canvas needs clearing only without it.
      const clears = scenery === 'none' || cache.state === 'shown';
      if (scenery === 'cached' && cache.state === 'empty') {
        passes.render(true, false, false);
        cache.capture();
        passes.render(false, true, false);
      } else {
        passes.render(!clears, true, clears);
      }
      uniforms.uniforms.iFrame++;
    },
    dispose() {
      cache.clear();
      passes.dispose();
      renderer.destroy();
    },
  };
}
