import type { WebGLRenderer } from 'pixi.js';
import blockCover from '../../../shaders/stage/block-cover.glsl?raw';
import pointFragment from '../../../shaders/stage/block-point.frag?raw';
import pointVertex from '../../../shaders/stage/block-point.vert?raw';
import blockRead from '../../../shaders/stage/block-read.glsl?raw';
import { assembleProgram, type ProgramSource } from '../../shader/assemble.ts';
import type { Pragmas } from '../../shader/pragmas.ts';
import type { Board, Place } from '../block-data.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { BLENDED } from '../quads.ts';
import { planSheet, type SheetPlan } from './sheet.ts';
import { type BlockStores, STORE_NAMES, type StoreSink } from './stores.ts';

const LARGEST_CELL_PX = 8;
/** So that the sheet fits the 2048 pixels that every WebGL2 has. */
const LARGEST_TILE_PX = 32;
const AGE_STEPS = 16;
const SHORTEST_AGE_STEP_MS = 1;

/** How a set of small blocks is drawn. */
export interface PointsPlan extends SheetPlan {
  program: ProgramSource;
}

/** Null unless the shader allows it, and every cell has the same small, whole size. */
export function planPoints(
  gl: WebGL2RenderingContext,
  { halo, settlesInSeconds, skipsCoveredHalo }: Pragmas,
  boards: readonly Board[],
  places: readonly Place[],
): PointsPlan | null {
  const cellPx = places[0]?.cellPx;
  const isSmall = Number.isInteger(cellPx) && cellPx > 0 && cellPx <= LARGEST_CELL_PX;
  if (settlesInSeconds === null || !isSmall || places.some((place) => place.cellPx !== cellPx)) return null;
  const ageStepMs = Math.max((settlesInSeconds * 1000) / (AGE_STEPS - 1), SHORTEST_AGE_STEP_MS);
  const sheet = planSheet(
    cellPx,
    halo,
    Array.from({ length: AGE_STEPS }, (_, step) => step * ageStepMs),
  );
  if (sheet.tilePx > Math.min(LARGEST_TILE_PX, gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)?.[1] ?? 0)) return null;

  const constants = [
    '#define JFSO_POINTS',
    `const vec2 SHEET_TILES = vec2(${sheet.cols}, ${sheet.rows});`,
    `const float CELL_PX = float(${cellPx}), TILE_PX = float(${sheet.tilePx}), AGE_STEPS = float(${AGE_STEPS});`,
    `const float AGE_STEPS_PER_SECOND = ${(1000 / ageStepMs).toExponential()};`,
    skipsCoveredHalo && boards.some(({ grid }) => grid) ? '#define JFSO_SKIP_COVERED_HALO' : '',
  ].join('\n');
  const program = assembleProgram(
    [constants, blockRead, pointVertex].join('\n'),
    [constants, blockCover, pointFragment].join('\n'),
  );
  return { ...sheet, program };
}

/** Blocks of a few pixels, each a point that copies a tile of the sheet. Each store is one attribute. */
export interface Points extends StoreSink {
  draw(): void;
  dispose(): void;
}

/** The vertex array is our own, as Pixi has no attribute of one byte. */
export function createPoints(
  renderer: WebGLRenderer,
  plan: PointsPlan,
  { arrays }: BlockStores,
  resources: Record<string, unknown>,
): Points {
  const { gl } = renderer;
  const shader = createShader(plan.program, resources);
  const { program } = renderer.shader._getProgramData(shader.glProgram);
  const vertexArray = gl.createVertexArray();
  const indices = gl.createBuffer();
  let count = 0;

  function withVertexArray(work: () => void): void {
    renderer.geometry.resetState();
    gl.bindVertexArray(vertexArray);
    work();
    gl.bindVertexArray(null);
  }

  const buffers = arrays.map((array, store) => {
    const location = gl.getAttribLocation(program, STORE_NAMES[store]);
    if (location < 0) return null;
    const buffer = gl.createBuffer();
    const integerType = { 1: gl.UNSIGNED_BYTE, 2: gl.UNSIGNED_SHORT }[array.BYTES_PER_ELEMENT] ?? gl.INT;
    withVertexArray(() => {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, array.byteLength, gl.DYNAMIC_DRAW);
      gl.enableVertexAttribArray(location);
      if (array instanceof Float32Array) gl.vertexAttribPointer(location, 1, gl.FLOAT, false, 0, 0);
      else gl.vertexAttribIPointer(location, 1, integerType, 0, 0);
    });
    return buffer;
  });
  const drawPoints = (): void => gl.drawElements(gl.POINTS, count, gl.UNSIGNED_INT, 0);

  return {
    upload(store, array, from, to) {
      if (!buffers[store]) return;
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers[store]);
      gl.bufferSubData(gl.ARRAY_BUFFER, from * array.BYTES_PER_ELEMENT, array, from, to - from);
    },
    setOrder(ids, wanted) {
      count = wanted;
      withVertexArray(() => {
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, ids.subarray(0, count), gl.DYNAMIC_DRAW);
      });
    },
    draw() {
      renderer.shader.bind(shader, false);
      renderer.state.set(BLENDED);
      withVertexArray(drawPoints);
    },
    dispose() {
      freeShader(renderer, shader);
      gl.deleteVertexArray(vertexArray);
      for (const buffer of [...buffers, indices]) gl.deleteBuffer(buffer);
    },
  };
}
