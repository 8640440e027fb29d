import { addBlock, createBlocks, Role } from '../engine/components/blocks.ts';
import { createGrid, reindex } from '../engine/grid.ts';
import { COLS, KIND_LETTERS, ROWS } from '../engine/pieces.ts';
import type { Board } from '../render/block-data.ts';
import { setShaderTime } from '../render/uniforms.ts';
import { CLIP_HERTZ, type ClipPlan } from './clip.ts';
import { startShaderInputs } from './shader-inputs.ts';

type StartScene = ClipPlan['startScene'];

/** Whole pieces, repeated down the well. Capitals carry JF, and small letters So. */
const PIECES = [
  'LLLiTTTjjj',
  'LooilTtZZj',
  'JooilttJZZ',
  'JJJilltJJJ',
  'lllJJJILLL',
  'lSSooJILss',
  'SSLoojIssl',
  'LLLjjjIlll',
];
const SETTLED_AT_MS = -60_000;
/** The canvas's height in cells. */
const ROWS_SHOWN = 22.5;

function fullBoard(): Board {
  const blocks = createBlocks(ROWS * COLS);
  for (let row = 0; row < ROWS; row++) {
    [...PIECES[row % PIECES.length]].forEach((mark, col) => {
      const kind = KIND_LETTERS.indexOf(mark.toUpperCase());
      const label = Number(mark !== mark.toUpperCase());
      addBlock(blocks, Role.Locked, { row, col, kind, label, sinceMs: SETTLED_AT_MS });
    });
  }
  const grid = createGrid();
  reindex(grid, blocks);
  return { blocks, grid, clock: { timeMs: 0 }, place: 0, roles: [] };
}

/** The layers' shaders alone. */
export const emptyScene: StartScene = ({ stage }, host) => {
  const inputs = startShaderInputs(stage, host);
  return {
    draw(frame) {
      const nowMs = (frame * 1000) / CLIP_HERTZ;
      setShaderTime(stage.uniforms, frame / CLIP_HERTZ, 1 / CLIP_HERTZ);
      inputs.update(nowMs);
      stage.draw(nowMs, true);
    },
    stop: inputs.stop,
  };
};

/** A full well in which nothing moves. */
export const boardScene: StartScene = (services, host) => {
  const { canvas, blocks, wells, uniforms } = services.stage;
  const cellPx = Math.max(1, Math.floor(Math.min(canvas.height / ROWS_SHOWN, canvas.width / (COLS + 1))));
  const place = { xPx: (canvas.width - COLS * cellPx) >> 1, yPx: (canvas.height - ROWS * cellPx) >> 1, cellPx };
  blocks.show([fullBoard()], [place]);
  wells.show([place]);
  uniforms.uniforms.iStackHeight = 1;
  return emptyScene(services, host);
};
