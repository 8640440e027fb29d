import { RenderTexture, type Shader, type WebGLRenderer } from 'pixi.js';
import blockCover from '../../shaders/stage/block-cover.glsl?raw';
import pointFragment from '../../shaders/stage/block-point.frag?raw';
import pointVertex from '../../shaders/stage/block-point.vert?raw';
import blockRead from '../../shaders/stage/block-read.glsl?raw';
import { assembleProgram, type ProgramSource } from '../shader/assemble.ts';
import type { Pragmas } from '../shader/pragmas.ts';
import { type Board, type Place, packLook, writePlaces } from './block-data.ts';
import type { DataTexture } from './data-texture.ts';
import type { Material } from './programs/material.ts';
import { createShader, freeShader } from './programs/program.ts';
import { createPoints, createQuads, type Quads } from './quads.ts';
import { type StageUniforms, ticksOf } from './uniforms.ts';

const LARGEST_CELL_PX = 8;
/** So that the sheet fits the 2048 pixels that every WebGL2 has. */
const LARGEST_TILE_PX = 32;
// The sheet has a column for each kind and label, and a row for each state and age.
const KINDS = 8;
const AGE_STEPS = 16;
const SHORTEST_AGE_STEP_SECONDS = 0.001;
const COLUMNS = KINDS * 3;
const ROWS = AGE_STEPS * 4;

interface BlockTextures {
  blocks: DataTexture;
  places: DataTexture;
}

/** How a set of small blocks is drawn. */
export interface SmallPlan {
  cellPx: number;
  tilePx: number;
  ageStepSeconds: number;
  program: ProgramSource;
}

/** Null unless the shader allows it, and every cell has the same small, whole size. */
export function planSmallBlocks(
  gl: WebGL2RenderingContext,
  { halo, settlesInSeconds, skipsCoveredHalo }: Pragmas,
  boards: readonly Board[],
  places: readonly Place[],
): SmallPlan | null {
  const cellPx = places[0]?.cellPx;
  const isSmall = Number.isInteger(cellPx) && cellPx > 0 && cellPx <= LARGEST_CELL_PX;
  if (settlesInSeconds === null || !isSmall || places.some((place) => place.cellPx !== cellPx)) return null;
  const tilePx = cellPx + 2 * Math.ceil(halo * cellPx - 0.5);
  if (tilePx > Math.min(LARGEST_TILE_PX, gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)?.[1] ?? 0)) return null;

  const ageStepSeconds = Math.max(settlesInSeconds / (AGE_STEPS - 1), SHORTEST_AGE_STEP_SECONDS);
  const constants = [
    `const int KINDS = ${KINDS};`,
    `const vec2 SHEET_TILES = vec2(${COLUMNS}, ${ROWS});`,
    `const float CELL_PX = float(${cellPx}), TILE_PX = float(${tilePx}), AGE_STEPS = float(${AGE_STEPS});`,
    `const float AGE_STEPS_PER_SECOND = ${(1 / ageStepSeconds).toExponential()};`,
    skipsCoveredHalo && boards.some(({ grid }) => grid) ? '#define JFSO_SKIP_COVERED_HALO' : '',
  ].join('\n');
  const program = assembleProgram(
    [constants, blockRead, pointVertex].join('\n'),
    [constants, blockCover, pointFragment].join('\n'),
  );
  return { cellPx, tilePx, ageStepSeconds, program };
}

function writeTiles({ blocks, places }: BlockTextures, plan: SmallPlan, nowTicks: number): void {
  const { cellPx, tilePx, ageStepSeconds } = plan;
  const marginPx = (tilePx - cellPx) / 2;
  writePlaces(places, [{ xPx: marginPx, yPx: marginPx, cellPx }]);
  blocks.reserve(COLUMNS * ROWS);
  for (let row = 0, word = 0; row < ROWS; row++) {
    for (let col = 0; col < COLUMNS; col++) {
      blocks.floats[word++] = (col * tilePx) / cellPx;
      blocks.floats[word++] = (row * tilePx) / cellPx;
      blocks.ints[word++] = nowTicks - ticksOf((row % AGE_STEPS) * ageStepSeconds * 1000);
      blocks.ints[word++] = packLook(col % KINDS, Math.floor(col / KINDS), Math.floor(row / AGE_STEPS), 0);
    }
  }
  blocks.upload(0, COLUMNS * ROWS);
}

function drawSheet(
  renderer: WebGLRenderer,
  { uniforms }: StageUniforms,
  shader: Shader,
  tilePx: number,
): RenderTexture {
  const [width, height] = [COLUMNS * tilePx, ROWS * tilePx];
  const sheet = RenderTexture.create({ width, height, resolution: 1, scaleMode: 'nearest' });
  const quads = createQuads(shader, COLUMNS * ROWS);
  const { iResolution } = uniforms;
  quads.setCount(COLUMNS * ROWS);
  uniforms.iResolution = Float32Array.of(width, height, 1);
  renderer.render({ container: quads.mesh, target: sheet, clear: true, clearColor: [0, 0, 0, 0] });
  uniforms.iResolution = iResolution;
  quads.dispose();
  return sheet;
}

/** Blocks of a few pixels, drawn as points from a sheet on which the shader has drawn each look once. */
export interface SmallBlocks extends Quads {
  hasOldPalette(): boolean;
}

/** Drawing the sheet writes over the blocks and the places in `data`. */
export function createSmallBlocks(
  renderer: WebGLRenderer,
  uniforms: StageUniforms,
  data: BlockTextures,
  material: Material,
  plan: SmallPlan,
): SmallBlocks {
  writeTiles(data, plan, uniforms.uniforms.jfso_nowTicks);
  const sheet = drawSheet(renderer, uniforms, material.shader, plan.tilePx);
  const textures = { jfso_blocks: data.blocks.source, jfso_places: data.places.source, jfso_sheet: sheet.source };
  const shader = createShader(plan.program, { uniforms, ...textures });
  const points = createPoints(shader);
  const colors = uniforms.uniforms.jfso_colors.slice();
  const isOld = (channel: number, index: number): boolean => channel !== uniforms.uniforms.jfso_colors[index];
  return {
    ...points,
    hasOldPalette: () => colors.some(isOld),
    dispose() {
      points.dispose();
      freeShader(renderer, shader);
      sheet.destroy(true);
    },
  };
}
