import type { WebGLRenderer } from 'pixi.js';
import horizon from '../../../shaders/backdrops/horizon.frag?raw';
import copyFragment from '../../../shaders/stage/copy.frag?raw';
import copyVertex from '../../../shaders/stage/copy.vert?raw';
import { assembleBackdrop, assembleProgram } from '../../shader/assemble.ts';
import { damageAll } from '../damage.ts';
import { isMoving, type PipelinePass, pipelineOf, stepPipeline } from '../pipeline.ts';
import { createMaterial } from '../programs/material.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { createQuads, OPAQUE } from '../quads.ts';
import { clearTarget, createTarget } from '../target.ts';
import { copyUniforms, createStageUniforms, type StageUniforms, scaleUniforms } from '../uniforms.ts';

/** How often the backdrop is shaded, and on how many pixels at most. At 0 hertz it is one frozen picture. */
export interface BackdropRate {
  hertz: number;
  megapixels: number;
}

/** Straight onto the canvas in every frame, as on Shadertoy. */
export const EVERY_FRAME: BackdropRate = { hertz: Infinity, megapixels: Infinity };

/** Frames do not come exactly on time. */
const EARLY_MS = 2;
/** No display is this slow, so the backdrop is holding frames back, and is spread over more of them. */
const SLOW_FRAME_MS = 36;
const QUICK_FRAME_MS = 24;
const MAX_STRIPS = 12;
/** A longer wait is a stall or a hidden tab. */
const LONGEST_FRAME_MS = 200;

/** One quad behind everything, shaded by a Shadertoy `mainImage`. */
export interface BackdropPass extends PipelinePass {
  /** Null leaves the canvas black. */
  setRate(rate: BackdropRate | null): void;
  /** Takes the place of `EVERY_FRAME` from the next `setRate` on. */
  limitRate(rate: BackdropRate): void;
}

export function createBackdropPass(renderer: WebGLRenderer, uniforms: StageUniforms): BackdropPass {
  const { gl, canvas } = renderer;
  // A picture may take several frames, and all of it is of one moment.
  const [moment, present] = [createStageUniforms(), createStageUniforms()];
  const defaultMaterial = createMaterial(renderer, horizon, assembleBackdrop, { uniforms });
  const quad = createQuads(renderer);
  const defaultPipeline = pipelineOf(renderer, uniforms, defaultMaterial, quad);
  // One is shown while the other is shaded.
  let [front, back] = [0, 1].map(() => {
    const target = createTarget(renderer);
    return { target, copy: createShader(assembleProgram(copyVertex, copyFragment), { picture: target.texture }) };
  });
  let pipeline = defaultPipeline;
  let isNew = true;
  let maxScale = 1;
  let rate: BackdropRate | null = EVERY_FRAME;
  let highestRate = EVERY_FRAME;
  const pace = { lastMs: Number.NaN, frameMs: 0, begunAtMs: 0, strips: 1, stripsDone: 1 };

  const isDirect = (): boolean => rate === EVERY_FRAME && maxScale === 1;

  function scale(): number {
    return Math.min(Math.sqrt(((rate?.megapixels ?? Infinity) * 1e6) / (canvas.width * canvas.height)), maxScale);
  }

  function begin(nowMs: number, strips: number): void {
    const { iTime, iResolution } = moment.uniforms;
    copyUniforms(uniforms, moment);
    if (rate !== EVERY_FRAME) moment.uniforms.iTimeDelta = Math.max(moment.uniforms.iTime - iTime, 0);
    scaleUniforms(moment, scale());
    // A picture that takes one frame needs no second texture.
    (strips > 1 ? back : front).target.resize(iResolution[0], iResolution[1]);
    pace.begunAtMs = nowMs;
    pace.strips = strips;
    pace.stripsDone = 0;
  }

  function shadeStrip(): void {
    const { target } = pace.strips > 1 ? back : front;
    const { pixelWidth, pixelHeight } = target.texture;
    const stripPx = Math.ceil(pixelHeight / pace.strips);
    copyUniforms(uniforms, present);
    copyUniforms(moment, uniforms);
    if (pace.stripsDone === 0) stepPipeline(pipeline, uniforms, null);
    target.bind();
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, stripPx * pace.stripsDone++, pixelWidth, stripPx);
    pipeline.draw(false);
    copyUniforms(present, uniforms);
    gl.disable(gl.SCISSOR_TEST);
    if (pace.strips > 1 && pace.stripsDone === pace.strips) [front, back] = [back, front];
  }

  function nextStrips(): number {
    if (pace.frameMs > SLOW_FRAME_MS) return Math.min(pace.strips * 2, MAX_STRIPS);
    return pace.frameMs < QUICK_FRAME_MS ? Math.max(pace.strips - 1, 1) : pace.strips;
  }

  return {
    name: 'backdrop',
    inputs: [],
    output: 'scene',
    defaultPipeline,
    scale,
    use(wanted) {
      pipeline = wanted ?? defaultPipeline;
      isNew = true;
    },
    setRate(wanted) {
      const limited = wanted === EVERY_FRAME ? highestRate : wanted;
      isNew ||= limited !== rate;
      rate = limited;
    },
    limitRate(wanted) {
      highestRate = wanted;
    },
    setScale(wanted) {
      isNew = true;
      maxScale = wanted;
    },
    update(nowMs, damage, isStale) {
      if (!rate) return;
      const isUrgent = pipeline.isRetuned() || isStale || isNew;
      isNew = false;
      if (isDirect()) {
        if (!isMoving(pipeline, uniforms) && !isUrgent) return;
        stepPipeline(pipeline, uniforms, null);
        return damageAll(damage);
      }

      const elapsedMs = Math.min(nowMs - pace.lastMs || 0, LONGEST_FRAME_MS);
      pace.frameMs += (elapsedMs - pace.frameMs) / Math.max(pace.strips, 4);
      pace.lastMs = nowMs;
      const isEveryFrame = rate === EVERY_FRAME;
      const isDue = pace.stripsDone === pace.strips && nowMs - pace.begunAtMs >= 1000 / rate.hertz - EARLY_MS;
      if (((isUrgent || isDue || isEveryFrame) && isMoving(pipeline, uniforms)) || isUrgent)
        begin(nowMs, isUrgent || isEveryFrame ? 1 : nextStrips());
      if (pace.stripsDone === pace.strips) return;
      shadeStrip();
      if (pace.stripsDone === pace.strips) damageAll(damage);
    },
    draw() {
      if (!rate) clearTarget(renderer);
      else if (isDirect()) pipeline.draw(false);
      else quad.draw(front.copy, OPAQUE);
    },
    dispose() {
      quad.dispose();
      defaultMaterial.dispose();
      for (const { target, copy } of [front, back]) {
        freeShader(renderer, copy);
        target.dispose();
      }
    },
  };
}
