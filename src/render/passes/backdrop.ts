import type { WebGLRenderer } from 'pixi.js';
import horizon from '../../../shaders/backdrops/horizon.frag?raw';
import copyFragment from '../../../shaders/stage/copy.frag?raw';
import copyVertex from '../../../shaders/stage/copy.vert?raw';
import { assembleBackdrop, assembleProgram } from '../../shader/assemble.ts';
import { damageAll } from '../damage.ts';
import type { LayerPass } from '../pass.ts';
import { type Inputs, trackInputs } from '../programs/inputs.ts';
import { createMaterial, type Material, type MaterialSource } from '../programs/material.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { BLENDED, createQuads, OPAQUE } from '../quads.ts';
import { clearTarget, createTarget } from '../target.ts';
import { copyUniforms, createStageUniforms, type StageUniforms } from '../uniforms.ts';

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
export interface BackdropPass extends LayerPass {
  /** Null leaves the canvas black. */
  setRate(rate: BackdropRate | null): void;
}

export function createBackdropPass(renderer: WebGLRenderer, uniforms: StageUniforms): BackdropPass {
  const { gl, canvas } = renderer;
  // A picture may take several frames, and all of it is of one moment.
  const [moment, present] = [createStageUniforms(), createStageUniforms()];
  const compile = (source: MaterialSource): Material =>
    createMaterial(renderer, source, assembleBackdrop, { uniforms });
  const defaultMaterial = compile(horizon);
  const quad = createQuads(renderer);
  // One is shown while the other is shaded.
  let [front, back] = [0, 1].map(() => {
    const target = createTarget(renderer);
    return { target, copy: createShader(assembleProgram(copyVertex, copyFragment), { picture: target.texture }) };
  });
  let material = defaultMaterial;
  let inputs: Inputs | null = null;
  let rate: BackdropRate | null = EVERY_FRAME;
  const pace = { lastMs: Number.NaN, frameMs: 0, begunAtMs: 0, strips: 1, stripsDone: 1 };

  function begin(nowMs: number, megapixels: number, strips: number): void {
    const scale = Math.min(Math.sqrt((megapixels * 1e6) / (canvas.width * canvas.height)), 1);
    const [widthPx, heightPx] = [Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)];
    const { iTime } = moment.uniforms;
    copyUniforms(uniforms, moment);
    moment.uniforms.iTimeDelta = Math.max(moment.uniforms.iTime - iTime, 0);
    moment.uniforms.iResolution[0] = widthPx;
    moment.uniforms.iResolution[1] = heightPx;
    for (let i = 0; i < 4; i++) moment.uniforms.iMouse[i] *= scale;
    // A picture that takes one frame needs no second texture.
    (strips > 1 ? back : front).target.resize(widthPx, heightPx);
    pace.begunAtMs = nowMs;
    pace.strips = strips;
    pace.stripsDone = 0;
  }

  function shadeStrip(): void {
    const { target } = pace.strips > 1 ? back : front;
    const { pixelWidth, pixelHeight } = target.texture;
    const stripPx = Math.ceil(pixelHeight / pace.strips);
    target.bind();
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, stripPx * pace.stripsDone++, pixelWidth, stripPx);
    copyUniforms(uniforms, present);
    copyUniforms(moment, uniforms);
    quad.draw(material.shader, OPAQUE);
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
    defaultMaterial,
    compile,
    drawLive: (shader = material.shader, mustBlend = false) => quad.draw(shader, mustBlend ? BLENDED : OPAQUE),
    use(wanted) {
      material = wanted;
      inputs = null;
    },
    setRate(wanted) {
      if (wanted !== rate) inputs = null;
      rate = wanted;
    },
    update(nowMs, damage, isStale) {
      if (!rate) return;
      const isNew = isStale || !inputs;
      if (isStale || !inputs) inputs = trackInputs(renderer, material, uniforms);
      const isUrgent = inputs.isRetuned() || isNew;
      if (rate === EVERY_FRAME) {
        if (inputs.hasMoved() || isUrgent) damageAll(damage);
        return;
      }

      const elapsedMs = Math.min(nowMs - pace.lastMs || 0, LONGEST_FRAME_MS);
      pace.frameMs += (elapsedMs - pace.frameMs) / Math.max(pace.strips, 4);
      pace.lastMs = nowMs;
      const isDue = pace.stripsDone === pace.strips && nowMs - pace.begunAtMs >= 1000 / rate.hertz - EARLY_MS;
      if (((isUrgent || isDue) && inputs.hasMoved()) || isUrgent)
        begin(nowMs, rate.megapixels, isUrgent ? 1 : nextStrips());
      if (pace.stripsDone === pace.strips) return;
      shadeStrip();
      if (pace.stripsDone === pace.strips) damageAll(damage);
    },
    draw() {
      if (!rate) clearTarget(renderer);
      else if (rate === EVERY_FRAME) quad.draw(material.shader, OPAQUE);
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
