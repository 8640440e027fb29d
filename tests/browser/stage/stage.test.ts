import { expect, test } from 'vitest';
import { DESKTOP, screenshot } from '../support/page.ts';
import { openFixture } from './support.ts';

const lightOf = ([red, green, blue]) => red + green + blue;

test('two seats on one clock show as two boards, with all their blocks in one draw call', async () => {
  const page = await openFixture(DESKTOP);
  const { boards, wells, draws, quads } = await page.evaluate(async () => {
    const { botSeat, createPerson, createSession, snapshotOf, startView, startWorld } = window.fixture;
    const { stage, view } = await startView({ ghost: false });
    const person = createPerson(() => {});
    const seats = [
      person.seatAt(startWorld({ rules: 'modern', queue: 'O' })),
      botSeat(startWorld({ rules: 'classic' })),
    ];
    const session = createSession(seats);
    session.run(0);
    person.controls.tap('hardDrop', 0);
    session.playTo(4000);
    view.show(seats.map(({ world }) => world));
    view.draw(0);
    Object.assign(window.gpu, { draws: 0, lastCounts: [] });
    stage.draw(0, true);
    return {
      boards: seats.map(({ world }) => snapshotOf(world)),
      wells: view.arrangement.value.layouts.map(({ well }) => well),
      draws: window.gpu.draws,
      quads: window.gpu.lastCounts.map((count) => count / 6),
    };
  });
  expect(boards.map(({ time }) => time)).toEqual([4000, 4000]);
  expect(boards[0].board[19]).toBe('....OO....');
  expect(boards[1].pieces).toBeGreaterThan(4);
  const blocks = boards.reduce((sum, { blocks, next }) => sum + blocks.length + 4 + 4 * next.length, 0);
  expect([draws, quads]).toEqual([3, [1, 2, blocks]]);

  const picture = await screenshot(page, process.env.SHOT);
  const floors = wells.map(({ xPx, yPx, cellPx }) =>
    Array.from({ length: 10 }, (_, col) => lightOf(picture.at(xPx + (col + 0.5) * cellPx, yPx + 19.08 * cellPx)) > 300),
  );
  expect(floors).toEqual(boards.map(({ board }) => [...board[19]].map((mark) => mark !== '.')));
});

test('a pass added to the list reads the picture of those before it', async () => {
  const page = await openFixture();
  const drawWith = (isInverted) =>
    page.evaluate(async (isInverted) => {
      const { assembleProgram, createQuads, createShader, OPAQUE, startView, startWorld } = window.fixture;
      const { stage, view } = await startView();
      const program = assembleProgram(
        'void main() { gl_Position = vec4(quadCorner(), 0.0, 1.0); }',
        `uniform sampler2D scene; out vec4 color;
         void main() { color = vec4(1.0 - texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb, 1.0); }`,
      );
      const shader = createShader(program, { scene: stage.passes.texture('scene') });
      const quad = createQuads(stage.renderer);
      const invert = {
        name: 'invert',
        inputs: ['scene'],
        output: 'screen',
        draw: () => quad.draw(shader, OPAQUE),
        dispose() {},
      };
      if (isInverted) stage.passes.set([...stage.passes.list, invert]);
      view.show([startWorld({ board: ['IJLOSTZ...'] })]);
      view.draw(0);
      try {
        stage.passes.set([{ ...invert, inputs: ['nothing'] }]);
      } catch ({ message }) {
        return message;
      }
    }, isInverted);

  expect(await drawWith(false)).toBe('The pass "invert" cannot read "nothing"');
  const plain = await screenshot(page);
  await drawWith(true);
  const inverted = await screenshot(page);
  const worst = plain.data.reduce(
    (most, value, at) => (at % 4 < 3 ? Math.max(most, Math.abs(255 - value - inverted.data[at])) : most),
    0,
  );
  expect(worst).toBeLessThanOrEqual(2);
});
