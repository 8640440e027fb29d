import { Role } from '../../engine/components/blocks.ts';
import { COLS, ROWS } from '../../engine/pieces.ts';
import type { LiveSource } from '../../shader/sections.ts';
import type { Stage } from '../stage.ts';
import type { LiveChannel, Texels } from './texels.ts';

const ROLES = [Role.Locked, Role.Falling];

function blankTexels(width: number, height: number, bytesPerTexel: number): Texels {
  return { kind: '2d', width, height, depth: 1, data: new Uint8Array(width * height * bytesPerTexel) };
}

/** The first board's locked and falling blocks, floor first: a block's colour with alpha 1, or zero. */
function boardChannel(stage: Stage): LiveChannel {
  const texels = blankTexels(COLS, ROWS, 4);
  const next = new Uint8Array(texels.data.length);
  let revision = 0;
  return {
    texels,
    refresh() {
      const blocks = stage.blocks.boards[0]?.blocks;
      const colors = stage.uniforms.uniforms.jfso_colors;
      next.fill(0);
      for (let role = 0; blocks && role < ROLES.length; role++) {
        const { Cell } = blocks;
        const eids = blocks.withRole[ROLES[role]];
        for (let i = 0; i < eids.length; i++) {
          const eid = eids[i];
          const [row, col] = [Math.round(Cell.row[eid]), Math.round(Cell.col[eid])];
          if (row < 0 || row >= ROWS || col < 0 || col >= COLS) continue;
          const at = ((ROWS - 1 - row) * COLS + col) * 4;
          for (let part = 0; part < 3; part++) next[at + part] = Math.round(colors[Cell.kind[eid] * 3 + part] * 255);
          next[at + 3] = 255;
        }
      }
      let same = 0;
      while (same < next.length && next[same] === texels.data[same]) same++;
      if (same < next.length) revision++;
      texels.data.set(next);
      return revision;
    },
  };
}

export function startLiveChannel(stage: Stage, source: LiveSource): LiveChannel {
  if (source === 'board') return boardChannel(stage);
  return { texels: source === 'keyboard' ? blankTexels(256, 3, 1) : blankTexels(512, 2, 1), refresh: () => 0 };
}
