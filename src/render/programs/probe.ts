import { RenderTexture, UniformGroup } from 'pixi.js';
import backdropVertex from '../../../shaders/stage/backdrop.vert?raw';
import blockHost from '../../../shaders/stage/block-host.glsl?raw';
import probeHost from '../../../shaders/stage/probe.glsl?raw';
import { assembleAround, type ProgramSource } from '../../shader/assemble.ts';
import { type Guarded, guardPrelude } from '../../shader/loop-guard.ts';
import type { Pragmas } from '../../shader/pragmas.ts';
import type { Layer, Prepared } from '../../shader/prepare.ts';
import { createQuads } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { setShaderTime } from '../uniforms.ts';
import { createMaterial } from './material.ts';

/** The squares of pixels that are tried, smallest first, so that a stuck loop is caught while that is cheap. */
const FIRST_SIDE = 2;
const SURVEY_SIDES = [6, 16];
const TIMED_SIDES = [16, 48, 144, 432];
/** A loop may be endless only later on, so these moments are tried too. */
const LATER_SECONDS = [0.37, 2.9, 13.1, 127.3];
/** A draw that takes this long is the shader's own work, not the wait for an answer. */
const TELLING_MS = 40;
/** The share of the canvas that a full board and its halos cover. */
const BLOCK_COVERAGE = 0.5;
const STUCK_LINE = 'int jfso_stuckLine(bool isCut) { return jfso_isStuck || isCut ? jfso_longestLine : 0; }\n';
const BLOCK_TYPES = blockHost.match(/const int [A-Z]+ = \d;|struct Block ?\{[^}]*\};/g)?.join('\n');

export interface Probe {
  tune(uniform: string, value: number | string): void;
  /** The line of a loop that some pixel has not left after so many turns, or null. */
  stuckLine(turns: number): number | null;
  /** About how long a frame would take. It may stop at any figure under `enoughMs`. */
  frameMs(turns: number, enoughMs: number): number;
  dispose(): void;
}

/** Tries a shader's loops on a few pixels off screen, before it is let loose on a million. */
export function createProbe(stage: Stage, layer: Layer, prepared: Prepared, guarded: Guarded): Probe {
  const { renderer, uniforms } = stage;
  const own = new UniformGroup({ jfso_side: { type: 'i32', value: 1 }, jfso_turnLimit: { type: 'i32', value: 1 } });
  const assemble = (glsl: string, pragmas: Pragmas): ProgramSource => {
    const block = `#define JFSO_BLOCK\nconst float iHalo = ${pragmas.halo.toFixed(4)};\n${BLOCK_TYPES}\n`;
    return assembleAround(backdropVertex, (layer === 'block' ? block : '') + probeHost, glsl, pragmas, layer);
  };
  const glsl = `${prepared.prelude}${guardPrelude(guarded, 'jfso_turnLimit')}${STUCK_LINE}${guarded.code}`;
  const material = createMaterial(renderer, { glsl, pragmas: prepared.pragmas }, assemble, { uniforms, own });
  const quads = createQuads(material.shader, 1);
  quads.setCount(1);
  quads.mesh.state.blend = false;

  function draw(side: number, turns: number): number | null {
    Object.assign(own.uniforms, { jfso_side: side, jfso_turnLimit: turns });
    const target = RenderTexture.create({ width: side, height: side, resolution: 1 });
    renderer.render({ container: quads.mesh, target, clear: true });
    const { pixels } = renderer.texture.getPixels(target);
    target.destroy(true);
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at] || pixels[at + 1]) return pixels[at] + (pixels[at + 1] << 8);
    }
    return null;
  }

  /** Before the canvas is on a page, the window stands for it. */
  function atFullSize<T>(work: (areaPx: number) => T): T {
    const { iResolution, iTime, iTimeDelta, iFrame } = uniforms.uniforms;
    const kept = iResolution.slice();
    if (!stage.canvas.isConnected || kept[0] <= 1) iResolution.set([innerWidth, innerHeight]);
    try {
      return work(iResolution[0] * iResolution[1]);
    } finally {
      iResolution.set(kept);
      setShaderTime(uniforms, iTime, iTimeDelta);
      uniforms.uniforms.iFrame = iFrame;
    }
  }

  function survey(turns: number): number | null {
    const { iTime, iFrame } = uniforms.uniforms;
    const first = draw(FIRST_SIDE, turns);
    const startMs = performance.now();
    let line = SURVEY_SIDES.reduce<number | null>((found, side) => found ?? draw(side, turns), first);
    for (const seconds of LATER_SECONDS) {
      if (line || performance.now() - startMs > TELLING_MS * 10) break;
      setShaderTime(uniforms, iTime + seconds, 1 / 60);
      uniforms.uniforms.iFrame = iFrame + Math.round(seconds * 60);
      line = draw(SURVEY_SIDES[0], turns);
    }
    return line;
  }

  return {
    tune: material.tune,
    stuckLine: (turns) => atFullSize(() => survey(turns)),
    frameMs: (turns, enoughMs) =>
      atFullSize((areaPx) => {
        const shadedPx = areaPx * (layer === 'block' ? BLOCK_COVERAGE : 1);
        const timed = (side: number): number => {
          const startMs = performance.now();
          draw(side, turns);
          return performance.now() - startMs;
        };
        let estimateMs = 0;
        for (const side of TIMED_SIDES) {
          const scale = shadedPx / side ** 2;
          let ms = timed(side);
          // A stall of the machine is not the shader's fault.
          if (ms > TELLING_MS && ms * scale > enoughMs) ms = Math.min(ms, timed(side));
          estimateMs = ms * scale;
          if (estimateMs < enoughMs || ms > TELLING_MS * 4) break;
        }
        return estimateMs;
      }),
    dispose() {
      quads.dispose();
      material.dispose();
    },
  };
}
