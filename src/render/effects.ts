import { type Geometry, type Mesh, type Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/stage/effect.frag?raw';
import vertex from '../../shaders/stage/effect.vert?raw';
import { assembleProgram } from '../shader/assemble.ts';
import type { Place } from './block-data.ts';
import { createDataTexture, WORDS_PER_TEXEL } from './data-texture.ts';
import type { Effect } from './effect.ts';
import { createShader, freeShader } from './programs/program.ts';
import { createQuads } from './quads.ts';
import { type StageUniforms, ticksOf } from './uniforms.ts';

const CAPACITY = 512;
const TEXELS_PER_EFFECT = 2;

/** Short-lived lights over the well, in one draw call. Past its capacity, the oldest gives way. */
export interface Effects {
  readonly mesh: Mesh<Geometry, Shader>;
  moveTo(place: Place): void;
  /** It starts in the next frame. */
  add(effect: Effect): void;
  clear(): void;
  update(nowMs: number): void;
  dispose(): void;
}

export function createEffects(renderer: WebGLRenderer, uniforms: StageUniforms): Effects {
  const data = createDataTexture('ints');
  data.reserve(CAPACITY * TEXELS_PER_EFFECT);
  const own = new UniformGroup({ place: { type: 'vec3<f32>', value: new Float32Array(3) } });
  const shader = createShader(assembleProgram(vertex, fragment), { uniforms, own, effects: data.source });
  const quads = createQuads(shader, CAPACITY);
  const waiting: Effect[] = [];
  let written = 0;
  let endsAtMs = 0;

  function write({ type, kind, lifeMs, col, row, size }: Effect, nowMs: number): void {
    const word = (written++ % CAPACITY) * TEXELS_PER_EFFECT * WORDS_PER_TEXEL;
    data.floats[word] = col;
    data.floats[word + 1] = row;
    data.floats[word + 2] = size[0];
    data.floats[word + 3] = size[1];
    data.ints[word + 4] = ticksOf(nowMs);
    data.floats[word + 5] = lifeMs / 1000;
    data.ints[word + 6] = type;
    data.ints[word + 7] = kind;
    endsAtMs = Math.max(endsAtMs, nowMs + lifeMs);
  }

  function clear(): void {
    waiting.length = written = endsAtMs = 0;
    quads.setCount(0);
  }

  return {
    mesh: quads.mesh,
    moveTo: ({ xPx, yPx, cellPx }) => own.uniforms.place.set([xPx, yPx, cellPx]),
    add(effect) {
      if (waiting.length < CAPACITY) waiting.push(effect);
    },
    clear,
    update(nowMs) {
      if (waiting.length > 0) {
        for (const effect of waiting.splice(0)) write(effect, nowMs);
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
