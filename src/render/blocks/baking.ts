import { readsPieceEdge } from '../../shader/block-fields.ts';
import { STATE_NAMES } from '../../shader/pragmas.ts';
import type { Board, Place } from '../block-data.ts';
import type { Material } from '../programs/material.ts';
import { type PointsPlan, planPoints } from './points.ts';
import { planSheet, type SheetPlan } from './sheet.ts';

/** The sheet of a 4K screen fits. A block that is magnified further is alone, and cheaper live. */
const LARGEST_SHEET_PX = 5120;

/** How much of its shading a material can be spared. */
export interface Baking {
  /** Null if every block is shaded live. */
  sheet: SheetPlan | null;
  /** If blocks are small enough to be points, the same plan. */
  points: PointsPlan | null;
  /** By state, the age at which a block's look stops changing. */
  settleMs: number[];
}

export function planBaking(
  gl: WebGL2RenderingContext,
  { pragmas, glsl }: Material,
  isChanging: boolean,
  boards: readonly Board[],
  places: readonly Place[],
): Baking {
  const { bake, halo } = pragmas;
  // The sheet has a tile for each block alone, and none for the ways that it can be joined.
  const isJoined = readsPieceEdge(glsl);
  const points = isJoined ? null : planPoints(gl, pragmas, boards, places);
  const code = glsl.replace(/\/\/.*/g, '');
  const settleMs = STATE_NAMES.map((state) => {
    if (points) return points.agesMs.at(-1) as number;
    if (bake) return bake.states.includes(state) ? bake.seconds * 1000 : 0;
    return /\bage\b/.test(code) ? Infinity : 0;
  });
  if (points) return { sheet: points, points, settleMs };

  // An edit of a preset keeps its pragma, so what would plainly look wrong baked stays live.
  const varies = isChanging || isJoined || /\.\s*cell\b|\bgl_FragCoord\b/.test(code);
  const cellPx = places[0]?.cellPx;
  if (!bake || varies || boards.length === 0 || !Number.isInteger(cellPx)) return { sheet: null, points, settleMs };
  const sheet = planSheet(cellPx, halo, [bake.seconds * 1000]);
  const fits = sheet.cols * sheet.tilePx <= Math.min(LARGEST_SHEET_PX, gl.getParameter(gl.MAX_TEXTURE_SIZE));
  return { sheet: fits ? sheet : null, points, settleMs };
}
