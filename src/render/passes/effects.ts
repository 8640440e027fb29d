import type { WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/stage/effect.frag?raw';
import vertex from '../../../shaders/stage/effect.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import { clearDamage, createDamage, mergeDamage } from '../damage.ts';
import { createDataTexture, WORDS_PER_TEXEL } from '../data-texture.ts';
import { addEffectBounds, type Effect } from '../effect.ts';
import type { Pass } from '../pass.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { BLENDED, createQuads } from '../quads.ts';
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
  const quads = createQuads(renderer, CAPACITY);
  /** Where they were drawn in the last frame. */
  const drawn = createDamage();
  let live: { well: number; effect: Effect; startMs: number }[] = [];
  let hasNew = false;

  function upload(nowMs: number): void {
    for (const one of live) if (Number.isNaN(one.startMs)) one.startMs = nowMs;
    live = live.filter(({ effect, startMs }) => nowMs < startMs + effect.lifeMs).slice(-CAPACITY);
    live.forEach(({ well, effect: { type, kind, lifeMs, col, row, size }, startMs }, index) => {
      const word = index * TEXELS_PER_EFFECT * WORDS_PER_TEXEL;
      data.floats.set([col, row, size[0], size[1], 0, lifeMs / 1000], word);
      data.ints[word + 4] = ticksOf(startMs);
      data.ints[word + 6] = type | (well << 8);
      data.ints[word + 7] = kind;
    });
    data.upload(0, live.length * TEXELS_PER_EFFECT);
    hasNew = false;
  }

  return {
    name: 'effects',
    inputs: [],
    output: 'scene',
    add(well, effect) {
      // With no frames, as in a hidden tab, they must not pile up.
      if (live.length < 2 * CAPACITY) live.push({ well, effect, startMs: Number.NaN });
      hasNew = true;
    },
    clear() {
      live = [];
    },
    update(nowMs, damage) {
      if (hasNew) upload(nowMs);
      mergeDamage(damage, drawn);
      clearDamage(drawn);
      for (let i = 0; i < live.length; i++) {
        const { well, effect, startMs } = live[i];
        if (nowMs < startMs + effect.lifeMs)
          addEffectBounds(drawn, uniforms.uniforms.jfso_wells, well, effect, (nowMs - startMs) | 0);
      }
      if (drawn.left > drawn.right) live.length = 0;
      mergeDamage(damage, drawn);
    },
    draw: () => quads.draw(shader, BLENDED, live.length),
    dispose() {
      quads.dispose();
      freeShader(renderer, shader);
      data.source.destroy();
    },
  };
}
