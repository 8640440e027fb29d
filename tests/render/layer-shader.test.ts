import { expect, test, vi } from 'vitest';
import { layerShadersOf } from '../../src/render/layer-shader.ts';
import { createStageUniforms } from '../../src/render/uniforms.ts';

// Importing Pixi throws in Node 20.
vi.mock('pixi.js', () => ({
  State: { for2d: () => ({}) },
  UniformGroup: class {
    constructor(layout) {
      this.uniforms = Object.fromEntries(Object.entries(layout).map(([name, { value }]) => [name, value]));
    }
  },
}));
vi.mock('../../src/render/passes/screen.ts', () => ({ createScreenPass: () => ({}) }));
vi.stubGlobal('window', new EventTarget());
vi.mock('../../src/render/programs/compile.ts', () => ({
  async compileShader({ alive }, _layer, source) {
    alive.add(source);
    const compiled = { material: { shader: source }, tune() {}, dispose: () => alive.delete(source) };
    return { compiled, problems: [] };
  },
}));

function fakeStage() {
  const mesh = { shader: 'default' };
  const drawn = [];
  const layer = {
    defaultMaterial: { shader: 'default' },
    use: ({ shader }) => (mesh.shader = shader),
    drawLive: (shader) => drawn.push(shader),
  };
  const defaultPipeline = { step() {}, draw: (mustBlend) => drawn.push(mustBlend ? 'blended' : 'opaque') };
  const stage = {
    blocks: layer,
    backdrop: { defaultPipeline, inputs: [], scale: () => 1 },
    uniforms: createStageUniforms(),
    alive: new Set(),
    canvas: Object.assign(new EventTarget(), { width: 100, height: 50 }),
    gl: {
      isContextLost: () => false,
      readPixels() {},
      viewport() {},
    },
    renderer: { gl: { bindFramebuffer() {}, viewport() {} }, canvas: {} },
    passes: { draw: (area, { draw }) => drawn.push(area) && draw() },
    invalidate() {},
  };
  const log = { get() {}, set() {}, isExempt: () => false };
  const open = () => layerShadersOf(stage).block.open({ add: () => () => {} }, log, 250);
  const { block: owner, backdrop } = layerShadersOf(stage);
  return { owner, backdrop, open, drawn, state: () => [mesh.shader, [...stage.alive]] };
}

test('the page in view keeps the layer while the next loads, and hands it on when it stops', async () => {
  const { open, state } = fakeStage();
  const lab = open();
  await lab.load('draft');
  const game = open();
  await game.load('look');
  expect(state()).toEqual(['draft', ['draft', 'look']]);
  lab.stop();
  expect(state()).toEqual(['look', ['look']]);
  game.stop();
  expect(state()).toEqual(['default', []]);
});

test('a page that stops before its turn, in mid compile, leaves nothing behind', async () => {
  const { open, state } = fakeStage();
  await open().load('draft');
  const game = open();
  const loading = game.load('look');
  game.stop();
  await loading;
  expect(state()).toEqual(['draft', ['draft']]);
});

test('only the last compared shader is kept, and it draws only right of the divider', async () => {
  const { owner, open, drawn, state } = fakeStage();
  await open().load('draft');
  await Promise.all([owner.compare({ name: 'A', source: 'a' }), owner.compare({ name: 'B', source: 'b' })]);
  owner.drawCompared(0.25);
  expect([owner.compared.value, drawn]).toEqual(['B', [{ left: 25, top: 0, right: 100, bottom: 50 }, 'b']]);
  expect(state()).toEqual(['draft', ['draft', 'b']]);
  await owner.compare(null);
  expect([owner.compared.value, state()]).toEqual([null, ['draft', ['draft']]]);
});

test('draws that are timed on top of each other are blended, so that a tile-based GPU shades them all', () => {
  const { backdrop, drawn } = fakeStage();
  backdrop.timeDraws('own', 1);
  backdrop.timeDraws('own', 2);
  expect(drawn).toEqual(['opaque', 'blended', 'blended']);
});
