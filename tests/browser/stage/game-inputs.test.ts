import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openFixture } from './support.ts';

/** Gives the page `startGame`, which resolves to a game drawn with one shader on a stage of its own. */
async function openGames(viewport = { width: 420, height: 300 }) {
  const page = await openFixture({ viewport });
  await page.evaluate(() => {
    const { advanceTo, layerShadersOf, pixelsOf, press, release, startView, startWorld } = window.fixture;
    window.startGame = async (layer, source, options, settings = {}) => {
      const { stage, view } = await startView({ ghost: false, ...settings });
      const world = startWorld({ rules: 'modern', gravity: false, ...options });
      view.show([world]);
      view.draw(0);
      const log = { get() {}, set() {}, isExempt: () => true };
      const shader = layerShadersOf(stage)[layer].open({ add: () => () => {} }, log, Infinity);
      await shader.load(source, true);
      const { problems } = shader.state.value;
      if (problems.length > 0) throw new Error(JSON.stringify(problems));
      let pixels = new Uint8Array();
      return {
        view,
        frame(nowMs, ...actions) {
          advanceTo(world, nowMs);
          for (const action of actions) for (const edge of [press, release]) edge(world, action);
          view.draw(nowMs);
          pixels = pixelsOf(stage);
          return pixels;
        },
        /** In cells from the well's top left. */
        at(col, row) {
          const { xPx, yPx, cellPx } = view.arrangement.value.layout.well;
          const { width, height } = stage.canvas;
          const start = ((height - 1 - Math.floor(yPx + row * cellPx)) * width + Math.floor(xPx + col * cellPx)) * 4;
          return [...pixels.subarray(start, start + 3)];
        },
      };
    };
  });
  return page;
}

test('a block shader knows its kind and its piece, baked or not, and a released one still runs', async () => {
  const page = await openGames();
  const found = await page.evaluate(async () => {
    async function shade(source) {
      const game = await window.startGame('block', source, { queue: 'OOT', board: ['Z........#'] });
      game.view.quality = { ...game.view.quality, effects: 'off' };
      game.frame(100, 'hardDrop');
      game.frame(200, 'hardDrop');
      game.frame(5000);
      return game;
    }
    const baked = (color) => `#pragma bake 0\nvec4 shade(Block b) { return ${color}; }`;
    const kinds = await shade(baked('b.edge < 0.0 ? vec4(float(b.kind) / 255.0, 0, 0, 1) : vec4(0)'));
    const pieces = await shade(baked('b.pieceEdge < 0.0 ? vec4(step(b.pieceEdge, -0.3), 0, 0, 1) : vec4(0)'));
    const locks = await shade(baked('vec4(iLastLock.xy / 255.0 * 2.0, iLastLock.w / 255.0 * 10.0, 1)'));
    const released = await shade(`
      uniform float iWell;
      const float iLastLock = 1.0;
      struct Own { float kind; };
      float iClearedRows(float pieceEdge) { return Own(pieceEdge).kind; }
      const Block BLANK = Block(vec2(0), 0.0, 0.0, vec3(0, 1, 0), 0.0, 0.0, 0, 0.0, vec2(0));
      vec4 shade(Block b) { return vec4(BLANK.color * iClearedRows(iLastLock), 1); }`);
    return {
      kinds: [0.5, 4.5, 9.5].map((col) => kinds.at(col, 19.5)[0]),
      withinPiece: [pieces.at(5, 19), pieces.at(4.5, 19), pieces.at(5, 17)].map(([red]) => red),
      betweenPieces: pieces.at(5, 18)[0],
      lock: locks.at(0.5, 19.5),
      released: released.at(4.5, 19.5),
    };
  });
  expect(found).toEqual({
    kinds: [6, 3, 7],
    withinPiece: [255, 255, 255],
    betweenPieces: 0,
    lock: [9, 33, 49],
    released: [0, 255, 0],
  });
});

test('a backdrop finds the well and the cleared row, at any resolution', async () => {
  const page = await openGames();
  const found = await page.evaluate(async () => {
    const source = `void mainImage(out vec4 color, vec2 at) {
      vec2 cell = (at - iWell.xy) / iWell.zw * vec2(10, 20);
      color = vec4(iClearedRows >> clamp(19 - int(floor(cell.y)), 0, 20) & 1, cell.x > 13.0, 0, 1);
    }`;
    const game = await window.startGame('backdrop', source, { queue: 'O', board: ['####..####', '####..###.'] });
    return [1, 0.03].map((megapixels, index) => {
      game.view.quality = { backdrop: { hertz: 60, megapixels }, effects: 'off', resolution: 1 };
      game.frame(100 + index * 100, ...(index === 0 ? ['hardDrop'] : []));
      return [game.at(12.5, 17.5), game.at(12.5, 18.5), game.at(13.5, 19.5)].join(' ');
    });
  });
  expect(found).toEqual(Array(2).fill('0,0,0 255,0,0 0,255,0'));
});

const STROBE = 'void mainImage(out vec4 color, vec2 at) { color = vec4(step(iLastLock.w, 0.07)); }';
const PRESETS = [
  ['block', 'tube'],
  ['backdrop', 'backdrops/fluid'],
  ...['bloom', 'phosphor', 'arcade', 'shockwave'].map((name) => ['screen', `screens/${name}`]),
];

/** Clears two rows ten times a second. A flash is a rise and a fall of a tenth in a 36th of the picture's light. */
async function stormOfClears([layer, source, motion]) {
  const board = Array(18).fill('####..####');
  const game = await window.startGame(layer, source, { queue: 'O'.repeat(9), board }, { motion });
  const [width, height] = [innerWidth, innerHeight];
  const areas = Array.from({ length: 36 }, () => ({ extreme: Number.NaN, way: 0, turns: 0 }));
  for (let frame = 0; frame < 20; frame++) {
    const last = game.frame(50 + frame * 50, ...(frame % 2 === 1 && frame < 19 ? ['hardDrop'] : []));
    const lights = Array(36).fill(0);
    for (let at = 0; at < width * height; at++) {
      const [red, green, blue] = [0, 1, 2].map((part) => (last[at * 4 + part] / 255) ** 2.2);
      const area = Math.floor((at / width / height) * 6) * 6 + Math.floor(((at % width) / width) * 6);
      lights[area] += ((0.2126 * red + 0.7152 * green + 0.0722 * blue) * 36) / (width * height);
    }
    areas.forEach((area, index) => {
      const change = lights[index] - area.extreme;
      const isTurn = Math.abs(change) >= 0.1 && Math.sign(change) !== area.way;
      if (isTurn) Object.assign(area, { way: Math.sign(change), turns: area.turns + 1 });
      if (frame === 0 || Math.sign(change) === area.way) area.extreme = lights[index];
    });
  }
  // A block's flare as it locks is over by then.
  const [before, after] = [1350, 1400].map((nowMs) => game.frame(nowMs));
  return {
    flashes: Math.max(...areas.map(({ turns }) => turns)) / 2,
    motion: window.fixture.differenceOf(before, after),
  };
}

test('the looks that know the game flash at most three times a second, and stand still under reduced motion', async () => {
  const page = await openGames({ width: 192, height: 144 });
  expect((await page.evaluate(stormOfClears, ['screen', STROBE, 'full'])).flashes).toBe(9);
  for (const [layer, name] of PRESETS) {
    const source = readFileSync(`shaders/${name}.frag`, 'utf8');
    const full = await page.evaluate(stormOfClears, [layer, source, 'full']);
    expect(full.flashes, name).toBeLessThanOrEqual(3);
    expect(full.motion, name).toBeGreaterThan(0);
    expect((await page.evaluate(stormOfClears, [layer, source, 'reduced'])).motion, name).toBe(0);
  }
});
