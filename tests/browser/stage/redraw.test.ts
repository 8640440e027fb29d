import { expect, test } from 'vitest';
import { openFixture } from './support.ts';

const BOARD = ['IJLO..STZ#', 'IJLO..STZ#', '#Z.TSOLJI.', 'TTT.SSZZ.O'];

test.each([false, true])(
  'drawing only what changed gives the whole picture, with smooth falling %s',
  async (smoothFall) => {
    const page = await openFixture({ viewport: { width: 420, height: 300 } });
    const { worst, idle, share, lines } = await page.evaluate(
      async ({ smoothFall, board }) => {
        const { botSeat, differenceOf, pixelsOf, snapshotOf, startView, startWorld } = window.fixture;
        const { stage, view } = await startView({ smoothFall });
        const seat = botSeat(startWorld({ rules: 'modern', queue: 'OTI', held: 'L', board }), { keyMs: 60 });
        view.quality = { backdrop: { hertz: 0, megapixels: 1 }, effects: 'full', resolution: 1 };
        view.show([seat.world]);
        const found = { worst: 0, idle: 0, share: 0 };
        const frames = 160;
        for (let frame = 1; frame <= frames; frame++) {
          const { draws } = window.gpu;
          seat.playTo(frame * 17);
          view.draw(frame * 17, frame * 17);
          const [, , width, height] = stage.gl.getParameter(stage.gl.SCISSOR_BOX);
          if (window.gpu.draws === draws) found.idle++;
          else found.share += (width * height) / (420 * 300) / frames;
          // Pixels left behind would add up between these.
          if (frame % 7 > 0) continue;
          const partial = pixelsOf(stage);
          stage.draw(frame * 17, true);
          found.worst = Math.max(found.worst, differenceOf(partial, pixelsOf(stage)));
        }
        return { ...found, lines: snapshotOf(seat.world).lines };
      },
      { smoothFall, board: BOARD },
    );
    expect(lines).toBeGreaterThan(1);
    expect(worst).toBeLessThanOrEqual(2);
    expect(share).toBeLessThan(0.5);
    if (!smoothFall) expect(idle).toBeGreaterThan(0);
  },
);

test.each([9, 21, 64])('blocks of %i px look the same baked and live, flaring or settled', async (cellPx) => {
  const page = await openFixture();
  const differences = await page.evaluate(
    async ({ cellPx, board }) => {
      const { botSeat, createStage, differenceOf, pixelsOf, standardShader, startWorld } = window.fixture;
      const { world, playTo } = botSeat(startWorld({ rules: 'modern', queue: 'T', board }));
      const stage = createStage();
      const { glsl, pragmas } = standardShader();
      const compile = (text, bake) => stage.blocks.compile({ glsl: text, pragmas: { ...pragmas, bake } });
      const drawn = (material, atMs) => {
        stage.blocks.use(material);
        stage.draw(atMs);
        return pixelsOf(stage);
      };
      stage.resize(11 * cellPx, 9 * cellPx);
      while (world.blocks.withRole[4].length < 34) playTo(world.state.timeMs + 5);
      const clock = { timeMs: world.state.timeMs };
      stage.blocks.show([{ ...world, clock, place: 0 }], [{ xPx: 3, yPx: -12 * cellPx, cellPx }]);
      const [baked, live] = [compile(glsl, pragmas.bake), compile(glsl, null)];
      // Its look goes on changing past the age that it promises, which shows whether a block is copied.
      const ageing = 'vec4 shade(Block b) { return vec4(b.edge < 0.0 ? b.age : 0.0); }';
      const pairAt = (pair, laterMs) => {
        clock.timeMs = world.state.timeMs + laterMs;
        return differenceOf(drawn(pair[0], 0), drawn(pair[1], 0));
      };
      return {
        flaring: pairAt([baked, live], 50),
        settled: pairAt([baked, live], 900),
        promised: pairAt([compile(ageing, pragmas.bake), compile(ageing, null)], 900),
      };
    },
    { cellPx, board: BOARD },
  );
  expect(differences.flaring).toBeLessThanOrEqual(4);
  expect(differences.settled).toBeLessThanOrEqual(4);
  expect(differences.promised).toBeGreaterThan(100);
});

test('a move uploads the two position stores and the neighbours, as they are', async () => {
  const page = await openFixture();
  const uploads = await page.evaluate(async () => {
    const { press, startView, startWorld } = window.fixture;
    const { stage, view } = await startView();
    const world = startWorld({ rules: 'modern', queue: 'T' });
    view.show([world]);
    view.draw(0);
    const names = [];
    const { texSubImage2D } = stage.gl;
    stage.gl.texSubImage2D = (...args) => {
      names.push(
        Object.keys(world.blocks.Cell).find((name) => world.blocks.Cell[name] === args[8]) ?? args[8].constructor.name,
      );
      texSubImage2D.apply(stage.gl, args);
    };
    press(world, 'left');
    view.draw(1);
    view.draw(2);
    return names;
  });
  expect(uploads).toEqual(['col', 'row', 'Uint16Array']);
});

test('the backdrop keeps its own rate, and is spread over frames that it holds back', async () => {
  const page = await openFixture({ viewport: { width: 320, height: 200 } });
  const [quick, slow] = await page.evaluate(async () => {
    const { startView, startWorld } = window.fixture;
    const { stage, view } = await startView();
    view.show([startWorld({ gravity: false })]);
    let nowMs = 0;
    return [1000 / 360, 100].map((frameMs) => {
      let wholeFrames = 0;
      for (let frame = 0; frame < 72; frame++) {
        stage.gl.scissor(0, 0, 0, 0);
        nowMs += frameMs;
        view.draw(nowMs);
        wholeFrames += stage.gl.getParameter(stage.gl.SCISSOR_BOX)[3] === 200 ? 1 : 0;
      }
      return wholeFrames;
    });
  });
  expect(quick).toBe(12);
  expect(slow).toBeGreaterThan(5);
  expect(slow).toBeLessThan(15);
});
