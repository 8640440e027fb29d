import { Role } from '../../engine/components/blocks.ts';
import { COLS, ROWS } from '../../engine/pieces.ts';
import type { LiveSource } from '../../shader/sections.ts';
import type { Stage } from '../stage.ts';
import { audioChannel } from './live-audio.ts';
import { keyboardChannel } from './live-keyboard.ts';
import { blankTexels, type LiveChannel, updateTexels } from './texels.ts';

const ROLES = [Role.Locked, Role.Falling];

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
      return updateTexels(texels, next) ? ++revision : revision;
    },
  };
}

export function startLiveChannel(stage: Stage, source: LiveSource): LiveChannel {
  return { board: boardChannel, keyboard: keyboardChannel, audio: audioChannel }[source](stage);
}
