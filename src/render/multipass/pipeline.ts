import type { TextureSource } from 'pixi.js';
import { CHANNEL_NAMES } from '../../shader/channels.ts';
import type { PlannedPass } from '../../shader/plan-passes.ts';
import { CHANNEL_COUNT, DEFAULT_SAMPLER, type PassName } from '../../shader/sections.ts';
import { bindChannel, FIRST_UNIT, type GpuTexture, gpuOf } from '../channels/gpu.ts';
import type { UploadedChannel } from '../channels/uploaded.ts';
import type { ChannelView } from '../channels/view.ts';
import type { Pipeline } from '../pipeline.ts';
import { trackInputs } from '../programs/inputs.ts';
import type { Material } from '../programs/material.ts';
import { locationsOf } from '../programs/program.ts';
import { BLENDED, createQuads, OPAQUE } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { type Buffers, bindBuffer, CUBE_PX, hasBuffer } from './buffers.ts';

/** A step of no time would never fade a trail, and one after a jump of the clock would wreck a simulation. */
const USUAL_STEP_SECONDS = 1 / 60;
const LONGEST_STEP_SECONDS = 1;
const TIMED_SOURCES: readonly unknown[] = ['audio', 'music', 'video'];

export interface RunningPass extends PlannedPass {
  material: Material;
  /** By index, for the channels that are no buffer and not the scene. */
  uploads: (UploadedChannel | null)[];
}

/** Runs passes as Shadertoy does. The members of its own let the guard try each pass with its real inputs. */
export interface Multipass extends Pipeline {
  /** Binds a pass's channels, for a draw of its material. */
  bind(at: number): void;
  /** Runs `draw` with the `iFrame` and `iTimeDelta` of the buffers. */
  withBufferClock<T>(draw: () => T): T;
  drawBuffer(at: number): void;
  dispose(): void;
}

export function createMultipass(
  { renderer, gl, uniforms: shared }: Stage,
  passes: readonly RunningPass[],
  buffers: Buffers,
  view: ChannelView,
): Multipass {
  const { uniforms } = shared;
  const quad = createQuads(renderer);
  const inputs = passes.map(({ material }) => trackInputs(renderer, material, shared));
  const uploads = passes.flatMap((pass) => pass.uploads).filter((upload) => upload !== null);
  const revisions = uploads.map(() => Number.NaN);
  const isBuffered = passes.some(hasBuffer);
  const image = passes.length - 1;
  /** For each channel of each pass, the index of the pass that it reads, or -1. */
  const producers = passes.map(({ channels }) =>
    channels.map((channel) => passes.findIndex(({ name }) => name === channel?.source)),
  );
  const resolutions = new Float32Array(CHANNEL_COUNT * 3);
  const times = new Float32Array(CHANNEL_COUNT);
  let scene: GpuTexture | null = null;
  let shownPass: PassName | null = null;
  let drawnAt = 0;
  let mustBlend = false;

  function textureOf(at: number, index: number): GpuTexture | null {
    const producer = producers[at][index];
    if (producer >= 0) return buffers.of[passes[producer].name]?.[producer < at ? 'current' : 'last'] ?? null;
    if (passes[at].channels[index]?.source !== 'scene') return passes[at].uploads[index]?.texture() ?? null;
    return scene?.gpu === gpuOf(gl) ? scene : null;
  }

  function bind(at: number): void {
    const { material, channels } = passes[at];
    const locations = locationsOf(renderer, material.shader);
    for (let index = 0; index < CHANNEL_COUNT; index++) {
      const texture = textureOf(at, index);
      const sampler = locations[CHANNEL_NAMES[index]];
      if (sampler) bindChannel(gpuOf(gl), index, texture, channels[index] ?? DEFAULT_SAMPLER);
      if (sampler) gl.uniform1i(sampler.location, FIRST_UNIT + index);
      resolutions[index * 3] = texture?.width ?? 0;
      resolutions[index * 3 + 1] = texture?.height ?? 0;
      resolutions[index * 3 + 2] = texture?.depth ?? 0;
      times[index] = TIMED_SOURCES.includes(channels[index]?.source) ? uniforms.iTime : 0;
    }
    if (locations.iChannelResolution) gl.uniform3fv(locations.iChannelResolution.location, resolutions);
    if (locations.iChannelTime) gl.uniform1fv(locations.iChannelTime.location, times);
  }

  function withBufferClock<T>(draw: () => T): T {
    if (!isBuffered) return draw();
    const { iFrame, iTimeDelta } = uniforms;
    uniforms.iFrame = Math.max(buffers.frame, 0);
    if (buffers.frame >= 0) uniforms.iTimeDelta = buffers.deltaSeconds;
    const result = draw();
    uniforms.iFrame = iFrame;
    uniforms.iTimeDelta = iTimeDelta;
    return result;
  }

  /** It takes no arguments, so that a frame makes no closure. */
  function drawPass(): void {
    bind(drawnAt);
    quad.draw(passes[drawnAt].material.shader, mustBlend ? BLENDED : OPAQUE);
  }

  function drawFaces(cube: GpuTexture): void {
    const { iResolution } = uniforms;
    const [widthPx, heightPx] = iResolution;
    iResolution.fill(CUBE_PX, 0, 2);
    for (let face = 0; face < 6; face++) {
      bindBuffer(cube, face);
      gl.uniform1i(locationsOf(renderer, passes[drawnAt].material.shader).jfso_face?.location ?? null, face);
      withBufferClock(drawPass);
    }
    iResolution.set([widthPx, heightPx]);
  }

  function drawBuffer(at: number): void {
    const texture = hasBuffer(passes[at]) && buffers.of[passes[at].name]?.current;
    if (!texture) return;
    drawnAt = at;
    mustBlend = false;
    if (texture.kind === 'cube') drawFaces(texture);
    else {
      bindBuffer(texture);
      withBufferClock(drawPass);
    }
    texture.hasMipmaps = false;
  }

  function takeScene(source: TextureSource | null): void {
    if (!source) return;
    const handle = renderer.texture.getGlSource(source).texture;
    if (scene?.handle !== handle)
      scene = { gpu: gpuOf(gl), handle, kind: '2d', width: 0, height: 0, depth: 1, hasMipmaps: false };
    scene.width = source.pixelWidth;
    scene.height = source.pixelHeight;
    scene.hasMipmaps = false;
  }

  function advance(): void {
    for (let at = 0; at < passes.length && buffers.frame >= 0; at++) {
      const buffer = buffers.of[passes[at].name];
      if (!buffer || !passes[at].hasFeedback) continue;
      const { current } = buffer;
      buffer.current = buffer.last;
      buffer.last = current;
    }
    buffers.frame++;
    buffers.deltaSeconds = Math.min(uniforms.iTimeDelta || USUAL_STEP_SECONDS, LONGEST_STEP_SECONDS);
  }

  return {
    hasFeedback: passes.some(({ hasFeedback }) => hasFeedback),
    bind,
    withBufferClock,
    drawBuffer,
    hasMoved() {
      let hasMoved = false;
      for (let i = 0; i < inputs.length; i++) hasMoved = inputs[i].hasMoved() || hasMoved;
      for (let i = 0; i < uploads.length; i++) {
        const revision = uploads[i].revision();
        hasMoved ||= revision !== revisions[i];
        revisions[i] = revision;
      }
      return hasMoved;
    },
    isRetuned() {
      let isRetuned = false;
      for (let i = 0; i < inputs.length; i++) isRetuned = inputs[i].isRetuned() || isRetuned;
      return isRetuned;
    },
    step(frame) {
      takeScene(frame.scene);
      if (!isBuffered) return;
      buffers.fit(gpuOf(gl), passes, frame.widthPx, frame.heightPx);
      if (frame.isNext || buffers.frame < 0) advance();
      for (let at = 0; at < passes.length; at++) drawBuffer(at);
    },
    draw(isBlended) {
      const shown = shownPass && shownPass !== 'image' && buffers.of[shownPass]?.current;
      const kept = shown || (passes[image].hasFeedback && buffers.of.image?.current);
      if (kept) return view.draw(kept, isBlended);
      drawnAt = image;
      mustBlend = isBlended;
      withBufferClock(drawPass);
    },
    restart: buffers.dispose,
    showPass(name) {
      shownPass = name;
    },
    thumbnail(name, index, sidePx) {
      const at = passes.findIndex((pass) => pass.name === name);
      const texture = at < 0 ? null : textureOf(at, index);
      return texture?.gpu === gpuOf(gl) ? view.thumbnail(texture, sidePx) : null;
    },
    dispose: quad.dispose,
  };
}
