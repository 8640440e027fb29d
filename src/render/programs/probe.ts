import { RenderTexture, UniformGroup } from 'pixi.js';
import backdropVertex from '../../../shaders/stage/backdrop.vert?raw';
import blockHost from '../../../shaders/stage/block-host.glsl?raw';
import probeHost from '../../../shaders/stage/probe.glsl?raw';
import { assembleAround, type ProgramSource } from '../../shader/assemble.ts';
import type { Checked } from '../../shader/check.ts';
import { guardPrelude, HOLD_TURNS, MAX_TURNS } from '../../shader/loop-guard.ts';
import type { Layer } from '../../shader/prepare.ts';
import { type Problem, problem } from '../../shader/problems.ts';
import { createQuads } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { setShaderTime } from '../uniforms.ts';
import { createMaterial } from './material.ts';

/** A shader that is expected to take longer than this over a frame is held. */
const HOLD_FRAME_MS = 2000;
/** The squares of pixels that are tried, smallest first, so that a stuck loop is caught while that is cheap. */
const FIRST_SIDE = 2;
const SEARCH_SIDES = [6, 16];
const TIMED_SIDES = [16, 48, 144, 432];
/** A loop may be endless only later on, so these moments are tried too. */
const LATER_SECONDS = [0.37, 2.9, 13.1, 127.3];
/** A draw that takes this long is mostly the shader's own work, and not the wait for its pixels. */
const SIGNIFICANT_MS = 40;
/** The share of the canvas that a full board and its halos cover. */
const BLOCK_COVERAGE = 0.5;
const STUCK_LINE = 'int jfso_stuckLine(bool isCut) { return jfso_isStuck || isCut ? jfso_longestLine : 0; }\n';
const BLOCK_TYPES = blockHost.match(/const int [A-Z]+ = \d;|struct Block ?\{[^}]*\};/g)?.join('\n');

export interface Probe {
  tune(uniform: string, value: number | string): void;
  /** Says why the shader should not draw, or gives null. */
  check(isForced: boolean): Problem | null;
  dispose(): void;
}

/** Tries a shader's loops on a few pixels off screen, before it draws a whole frame. */
export function createProbe(stage: Stage, layer: Layer, { prelude, pragmas, guarded }: Checked): Probe {
  const { renderer, uniforms } = stage;
  const own = new UniformGroup({ jfso_side: { type: 'i32', value: 1 }, jfso_turnLimit: { type: 'i32', value: 1 } });
  const assemble = (glsl: string): ProgramSource => {
    const block = `#define JFSO_BLOCK\nconst float iHalo = ${pragmas.halo.toFixed(4)};\n${BLOCK_TYPES}\n`;
    return assembleAround(backdropVertex, (layer === 'block' ? block : '') + probeHost, glsl, pragmas, layer);
  };
  const glsl = `${prelude}${guardPrelude(guarded, 'jfso_turnLimit')}${STUCK_LINE}${guarded.code}`;
  const material = createMaterial(renderer, { glsl, pragmas }, assemble, { uniforms, own });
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

  /** The line of a loop that some pixel has not left after so many turns, or null. */
  function findStuckLine(turns: number): number | null {
    const { iTime, iFrame } = uniforms.uniforms;
    const first = draw(FIRST_SIDE, turns);
    const startMs = performance.now();
    let line = SEARCH_SIDES.reduce<number | null>((found, side) => found ?? draw(side, turns), first);
    for (const seconds of LATER_SECONDS) {
      if (line || performance.now() - startMs > SIGNIFICANT_MS * 10) break;
      setShaderTime(uniforms, iTime + seconds, 1 / 60);
      uniforms.uniforms.iFrame = iFrame + Math.round(seconds * 60);
      line = draw(SEARCH_SIDES[0], turns);
    }
    return line;
  }

  /** About how long a frame would take. It may stop at any figure under the limit. */
  function estimateFrameMs(areaPx: number): number {
    const shadedPx = areaPx * (layer === 'block' ? BLOCK_COVERAGE : 1);
    const timed = (side: number): number => {
      const startMs = performance.now();
      draw(side, HOLD_TURNS);
      return performance.now() - startMs;
    };
    let estimateMs = 0;
    for (const side of TIMED_SIDES) {
      const scale = shadedPx / side ** 2;
      let ms = timed(side);
      // A stall of the machine is not the shader's fault.
      if (ms > SIGNIFICANT_MS && ms * scale > HOLD_FRAME_MS) ms = Math.min(ms, timed(side));
      estimateMs = ms * scale;
      if (estimateMs < HOLD_FRAME_MS || ms > SIGNIFICANT_MS * 4) break;
    }
    return estimateMs;
  }

  return {
    tune: material.tune,
    check(isForced) {
      const line = atFullSize(() => findStuckLine(isForced ? MAX_TURNS : HOLD_TURNS));
      if (line) return isForced ? problem('error', 'endless', line) : problem('hold', 'long', line);
      const frameMs = isForced ? 0 : atFullSize(estimateFrameMs);
      return frameMs > HOLD_FRAME_MS ? problem('hold', 'slow', null, String(Math.round(frameMs / 1000))) : null;
    },
    dispose() {
      quads.dispose();
      material.dispose();
    },
  };
}
