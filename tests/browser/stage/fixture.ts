// Bundled by support.ts, and run in the page: a stage and a view of its own, for what no page shows yet.
import { signal } from '@preact/signals';
import { parse } from 'valibot';
import { setPictureSource } from '../../../src/render/channels/pictures.ts';
import { layerShadersOf } from '../../../src/render/layer-shader.ts';
import { createStage } from '../../../src/render/stage.ts';
import { setShaderTime } from '../../../src/render/uniforms.ts';
import { startGameView } from '../../../src/session/game-view.ts';
import { SETTINGS_FORMAT } from '../../../src/storage/settings.ts';

export { advanceTo, press, release } from '../../../src/engine/clock.ts';
export { snapshotOf } from '../../../src/engine/snapshot.ts';
export { startWorld } from '../../../src/engine/start.ts';
export { createShader } from '../../../src/render/programs/program.ts';
export { createQuads, OPAQUE } from '../../../src/render/quads.ts';
export { standardShader } from '../../../src/render/standard-shader.ts';
export { botSeat } from '../../../src/session/seat.ts';
export { createPerson } from '../../../src/session/seat-person.ts';
export { createSession } from '../../../src/session/session.ts';
export { assembleProgram } from '../../../src/shader/assemble.ts';
export { createStage, layerShadersOf };

export function pixelsOf({ gl, canvas: { width, height } }) {
  const pixels = new Uint8Array(width * height * 4);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** The largest in any channel of any pixel. */
export const differenceOf = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);

export async function startView(chosen = {}) {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { position: 'fixed', inset: 0, zIndex: 100 });
  const stage = createStage();
  const settings = signal(parse(SETTINGS_FORMAT.schema, chosen));
  return { stage, view: startGameView({ stage, settings }, host) };
}

/** A bare stage with a loader on the backdrop and on the screen, whose clocks move only by `next`. */
export async function startLayers(widthPx = 8, heightPx = 8, pictures = {}) {
  const stage = createStage();
  document.body.append(stage.canvas);
  stage.resize(widthPx, heightPx);
  setPictureSource(stage, async (id) => pictures[id] ?? null);
  const owners = layerShadersOf(stage);
  const log = { get() {}, set() {}, isExempt: () => true };
  const open = (layer) => owners[layer].open({ add: () => () => {} }, log, Infinity);
  const loaders = { backdrop: open('backdrop'), screen: open('screen') };
  const { uniforms } = stage.uniforms;
  const nowMs = () => (uniforms.iFrame * 1000) / 60;
  const pixel = (x = 0, y = 0) => [
    ...pixelsOf(stage)
      .slice((y * stage.canvas.width + x) * 4)
      .slice(0, 3),
  ];
  return {
    stage,
    owners,
    pixel,
    /** Gives its problems. */
    async load(source, layer = 'backdrop', how = 'load') {
      await loaders[layer][how](source);
      return loaders[layer].state.value.problems.map(({ kind, pass, line, detail }) => [kind, pass, line, detail]);
    },
    /** Gives the bottom left pixel, or null if nothing was drawn. */
    draw: () => (stage.draw(nowMs()) ? pixel() : null),
    next(frames = 1) {
      for (let i = 0; i < frames; i++) {
        setShaderTime(stage.uniforms, ++uniforms.iFrame / 60, 1 / 60);
        stage.draw(nowMs());
      }
      return pixel();
    },
  };
}
