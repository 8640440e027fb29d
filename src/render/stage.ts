import type { WebGLRenderer } from 'pixi.js';
import { clearDamage, createDamage, damageAll } from './damage.ts';
import { PALETTES } from './palette.ts';
import { createPassList, type PassList } from './pass.ts';
import { type BackdropPass, createBackdropPass } from './passes/backdrop.ts';
import { type BlocksPass, createBlocksPass } from './passes/blocks.ts';
import { createEffectsPass, type EffectsPass } from './passes/effects.ts';
import { createWellsPass, type WellsPass } from './passes/wells.ts';
import { createRenderer } from './renderer.ts';
import { createStageUniforms, type StageUniforms, setPalette, ticksOf, updateWell } from './uniforms.ts';

export interface StageOptions {
  /** Draws past the browser's compositor: less delay, but it flickers on some devices. */
  desynchronized?: boolean;
}

/** A canvas, and the passes that draw a frame on it. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
  /** False where the browser does not know `desynchronized`, or was asked for it and refused. */
  readonly offersLowLatency: boolean;
  readonly renderer: WebGLRenderer;
  readonly uniforms: StageUniforms;
  readonly passes: PassList;
  readonly backdrop: BackdropPass;
  readonly wells: WellsPass;
  readonly blocks: BlocksPass;
  readonly effects: EffectsPass;
  /** It draws frames for a file: it is on no page, keeps the size that it is given, and nobody waits on a frame. */
  isClip?: boolean;
  /** What the `audio` channel listens to. Without it, the channel is silent. */
  soundOutput?(): AudioNode | null;
  /** Has the next frame draw everything, from nothing that was kept. */
  invalidate(): void;
  resize(widthPx: number, heightPx: number): void;
  /**
   * Draws what has changed, or with `isWhole` every pixel, and returns whether it drew at all.
   * `nowMs` is the clock that ages and effects run on. It is not the shaders' `iTime`.
   */
  draw(nowMs: number, isWhole?: boolean): boolean;
  dispose(): void;
}

/** Null where there is no WebGL2. */
export function createStage({ desynchronized = false }: StageOptions = {}): Stage | null {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 1;
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: false,
    // A frame draws only what has changed, over the one before.
    preserveDrawingBuffer: true,
    desynchronized,
    powerPreference: 'high-performance',
  });
  if (!gl) return null;

  const renderer = createRenderer(canvas, gl);
  const uniforms = createStageUniforms();
  setPalette(uniforms, PALETTES.neon);
  const damage = createDamage();
  let isStale = true;
  const invalidate = (): void => {
    isStale = true;
  };
  const backdrop = createBackdropPass(renderer, uniforms);
  const wells = createWellsPass(renderer, uniforms);
  const blocks = createBlocksPass(renderer, uniforms);
  const effects = createEffectsPass(renderer, uniforms);
  const passes = createPassList(renderer, invalidate);
  passes.set([backdrop, wells, blocks, effects]);
  canvas.addEventListener('webglcontextrestored', invalidate);

  return {
    canvas,
    gl,
    offersLowLatency: gl.getContextAttributes()?.desynchronized === desynchronized,
    renderer,
    uniforms,
    passes,
    backdrop,
    wells,
    blocks,
    effects,
    invalidate,
    resize(widthPx, heightPx) {
      // Setting a size empties the canvas, even if it is the same.
      if (canvas.width !== widthPx) canvas.width = widthPx;
      if (canvas.height !== heightPx) canvas.height = heightPx;
      passes.resize(widthPx, heightPx);
      uniforms.uniforms.iResolution.set([widthPx, heightPx]);
      updateWell(uniforms);
      invalidate();
    },
    draw(nowMs, isWhole = false) {
      if (gl.isContextLost()) return false;
      uniforms.uniforms.jfso_nowTicks = ticksOf(nowMs);
      clearDamage(damage);
      if (isStale || isWhole) damageAll(damage);
      for (let i = 0; i < passes.list.length; i++) passes.list[i].update?.(nowMs, damage, isStale);
      isStale = false;
      return passes.draw(damage);
    },
    dispose() {
      passes.dispose();
      renderer.destroy();
    },
  };
}
