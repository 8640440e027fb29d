import type { WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/stage/effect.frag?raw';
import vertex from '../../../shaders/stage/effect.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import { createDataTexture, WORDS_PER_TEXEL } from '../data-texture.ts';
import type { Effect } from '../effect.ts';
import type { Pass } from '../pass.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { createQuads } from '../quads.ts';
import { type StageUniforms, ticksOf } from '../uniforms.ts';

const CAPACITY = 512;
const TEXELS_PER_EFFECT = 2;

/** Short-lived lights over the wells, in one draw call. Past its capacity, the oldest gives way. */
export interface EffectsPass extends Pass {
  /** It starts in the next frame. */
  add(well: number, effect: Effect): void;
  clear(): void;
}

export function createEffectsPass(renderer: WebGLRenderer, uniforms: StageUniforms): EffectsPass {
  const data = createDataTexture('ints');
  data.reserve(CAPACITY * TEXELS_PER_EFFECT);
  const shader = createShader(assembleProgram(vertex, fragment), { uniforms, effects: data.source });
  const quads = createQuads(shader, CAPACITY);
  const waiting: [well: number, effect: Effect][] = [];
  let written = 0;
  let endsAtMs = 0;

  function write(well: number, { type, kind, lifeMs, col, row, size }: Effect, nowMs: number): void {
    const word = (written++ % CAPACITY) * TEXELS_PER_EFFECT * WORDS_PER_TEXEL;
    data.floats[word] = col;
    data.floats[word + 1] = row;
    data.floats[word + 2] = size[0];
    data.floats[word + 3] = size[1];
    data.ints[word + 4] = ticksOf(nowMs);
    data.floats[word + 5] = lifeMs / 1000;
    data.ints[word + 6] = type | (well << 8);
    data.ints[word + 7] = kind;
    endsAtMs = Math.max(endsAtMs, nowMs + lifeMs);
  }

  function clear(): void {
    waiting.length = written = endsAtMs = 0;
    quads.setCount(0);
  }

  return {
    name: 'effects',
    inputs: [],
    output: 'scene',
    view: quads.mesh,
    add(well, effect) {
      if (waiting.length < CAPACITY) waiting.push([well, effect]);
    },
    clear,
    update(nowMs) {
      if (waiting.length > 0) {
        for (const [well, effect] of waiting.splice(0)) write(well, effect, nowMs);
        const count = Math.min(written, CAPACITY);
        data.upload(0, count * TEXELS_PER_EFFECT);
        quads.setCount(count);
      } else if (written > 0 && nowMs >= endsAtMs) {
        clear();
      }
    },
    dispose() {
      quads.dispose();
      freeShader(renderer, shader);
      data.source.destroy();
    },
  };
}
