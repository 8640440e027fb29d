import { type ReadonlySignal, signal } from '@preact/signals';
import { listenTo, stopAll } from '../input/listen.ts';
import type { Layer } from '../shader/layers.ts';
import type { FailureLog, Problem } from '../shader/problems.ts';
import type { PassName } from '../shader/sections.ts';
import { createLayerOutput } from './layer-output.ts';
import { createSharedCache } from './multipass/shared-cache.ts';
import type { Substitute } from './pass.ts';
import { compileShader } from './programs/compile.ts';
import type { Compiled } from './programs/compiled.ts';
import { createFallback, type Fallback } from './programs/fallback.ts';
import type { Stage } from './stage.ts';
import { bindCanvas } from './target.ts';
import { waitForGpu } from './wait-for-gpu.ts';

/** How a page loads its shaders on a layer. `edit` keeps the buffers, and `load` empties them. `stop` frees all. */
export type ShaderLoader = Pick<Fallback<Compiled>, 'state' | 'load' | 'edit' | 'tune'> & { stop(): void };

/** The owner of one layer's shader: nothing else compiles, swaps or frees one. */
export interface LayerShader {
  /**
   * Call before whatever draws is added to `frames`. The oldest open loader has the layer, so the next page
   * can compile while the page in view still draws. With an infinite `maxFrameMs`, loops get no budget of work.
   */
  open(
    frames: { add(tick: (nowMs: number) => void): () => void },
    failures: FailureLog,
    maxFrameMs: number,
  ): ShaderLoader;
  /** Compiles a text, and runs none of it. */
  problemsOf(source: string): Promise<Problem[]>;
  /** The milliseconds until the GPU has drawn the layer so many times. It draws over the canvas. */
  timeDraws(shader: 'own' | 'default', draws: number): number;
  /** The name of the shader that `drawCompared` draws with. */
  readonly compared: ReadonlySignal<string | null>;
  /** Its loops are not probed, so it must be one of ours. Null ends the comparison. */
  compare(other: { name: string; source: string } | null): Promise<void>;
  /** Draws the frame again with the compared shader, right of `leftShare` of the canvas's width. */
  drawCompared(leftShare: number): void;
  /** Shows a buffer in the place of the Image, through edits too. Null ends that. */
  showPass(name: PassName | null): void;
  /** Shades a backdrop or a screen on this share of the canvas's width and height, from 1/16 to 1. */
  setScale(scale: number): void;
  /** Empties the buffers. Their next frame has `iFrame` 0, as it has when the stage's own goes back. */
  restart(): void;
  /** What a channel of the running shader holds, top row first, or null if nothing. It waits for the GPU. */
  thumbnail(pass: PassName, channel: number, sidePx: number): ImageData | null;
}

const LEAST_SCALE = 1 / 16;

function createLayerShader(stage: Stage, layer: Layer): LayerShader {
  const { gl, canvas } = stage;
  const output = createLayerOutput(stage, layer);
  /** What each open loader has to show, oldest first. */
  let queue: { shader: Compiled | null }[] = [];
  const shown = (): Compiled | null => queue[0]?.shader ?? null;
  let shownPass: PassName | null = null;
  const compile = (source: string) => compileShader(stage, layer, source);
  const compared = signal<string | null>(null);
  let comparedShader: Compiled | undefined;
  let substitute: Substitute | null = null;
  let lastComparison = 0;

  function showFirst(): void {
    shown()?.pipeline?.showPass?.(shownPass);
    output.use(shown());
  }

  function timeDraws(which: 'own' | 'default', draws: number): number {
    bindCanvas(stage.renderer);
    waitForGpu(gl);
    const startMs = performance.now();
    // A tile-based GPU shades only the last of several opaque draws, so those are blended.
    for (let i = 0; i < draws; i++) output.drawLive(which === 'own' ? shown() : null, draws > 1);
    waitForGpu(gl);
    const elapsedMs = performance.now() - startMs;
    stage.invalidate();
    return elapsedMs;
  }

  return {
    timeDraws,
    compared,
    open(frames, failures, maxFrameMs) {
      const entry: (typeof queue)[number] = { shader: null };
      queue.push(entry);
      const options = { isBudgeted: maxFrameMs < Infinity, cache: createSharedCache(), run: 0, scale: output.scale };
      const fallback = createFallback({
        failures,
        maxFrameMs,
        compile: (source, maxSize) => compileShader(stage, layer, source, { ...options, maxSize }),
        show(shader) {
          entry.shader = shader;
          if (queue[0] === entry) showFirst();
        },
        timeDraw: () => timeDraws('own', 1),
        isContextLost: () => gl.isContextLost(),
        afterFrame: (callback) =>
          setTimeout(() => {
            waitForGpu(gl);
            callback();
          }),
        wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
      });
      const stop = stopAll(
        frames.add((nowMs) => queue[0] === entry && fallback.frame(nowMs)),
        listenTo(canvas, {
          // Browsers take the context from hidden tabs, whatever they draw.
          webglcontextlost: () => document.hidden || fallback.contextLost(),
          webglcontextrestored: fallback.contextRestored,
        }),
        listenTo(window, { pagehide: fallback.leave }),
        () => fallback.load(null),
        () => (queue = queue.filter((other) => other !== entry)),
        showFirst,
      );
      function load(source: string | null, force?: boolean): Promise<void> {
        options.run++;
        return fallback.load(source, force);
      }
      return { ...fallback, load, stop };
    },
    async problemsOf(source) {
      const { compiled, problems } = await compile(source);
      compiled?.dispose();
      return problems;
    },
    async compare(other) {
      const thisComparison = ++lastComparison;
      const compiled = other ? (await compile(other.source)).compiled : undefined;
      if (thisComparison !== lastComparison) return compiled?.dispose();
      comparedShader?.dispose();
      comparedShader = compiled;
      substitute = output.substitute(compiled ?? null);
      compared.value = compiled && other ? other.name : null;
    },
    drawCompared(leftShare) {
      if (!substitute) return;
      const right = { left: Math.round(canvas.width * leftShare), top: 0, right: canvas.width, bottom: canvas.height };
      stage.passes.draw(right, substitute);
    },
    showPass(name) {
      shownPass = name;
      showFirst();
    },
    setScale: (scale) => output.setScale(Math.min(Math.max(scale, LEAST_SCALE), 1) || 1),
    restart() {
      for (const shader of [shown(), comparedShader]) shader?.pipeline?.restart();
      showFirst();
    },
    thumbnail: (pass, channel, sidePx) =>
      gl.isContextLost() ? null : (shown()?.pipeline?.thumbnail?.(pass, channel, sidePx) ?? null),
  };
}

const owners = new WeakMap<Stage, Record<Layer, LayerShader>>();

/** They are not part of the stage, so that a page with the default look never fetches the compiler. */
export function layerShadersOf(stage: Stage): Record<Layer, LayerShader> {
  const create = (layer: Layer): LayerShader => createLayerShader(stage, layer);
  const shaders = owners.get(stage) ?? {
    block: create('block'),
    backdrop: create('backdrop'),
    screen: create('screen'),
  };
  owners.set(stage, shaders);
  return shaders;
}
