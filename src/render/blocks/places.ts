import type { TextureSource } from 'pixi.js';
import { type Board, type Place, placeOf } from '../block-data.ts';
import { createDataTexture, WORDS_PER_TEXEL } from '../data-texture.ts';
import { ticksOf } from '../uniforms.ts';

/** Where each board's well, hold and previews are, and how its clock stands to the stage's. */
export interface PlaceTable {
  readonly texture: TextureSource;
  /** By board, the stage's time at its own time 0. */
  aheadMs: Float64Array;
  /** Returns how many places each board takes. */
  show(boards: readonly Board[], places: readonly Place[]): number;
  update(nowMs: number): void;
}

export function createPlaceTable(): PlaceTable {
  const data = createDataTexture('ints');
  let boards: readonly Board[] = [];
  let seen: { blocks: Board['blocks'] | null; roleRevision: number }[] = [];
  let perBoard = 1;

  const table: PlaceTable = {
    texture: data.source,
    aheadMs: new Float64Array(0),
    show(wanted, places) {
      boards = wanted;
      perBoard = Math.max(1, ...boards.map(({ place }, index) => (boards[index + 1]?.place ?? places.length) - place));
      seen = boards.map(() => ({ blocks: null, roleRevision: 0 }));
      table.aheadMs = new Float64Array(boards.length);
      data.reserve(boards.length * perBoard);
      for (let at = 0; at < boards.length * perBoard; at++) {
        const { xPx, yPx, cellPx } = placeOf(places, boards[Math.floor(at / perBoard)], at % perBoard);
        data.floats.set([xPx, yPx, cellPx], at * WORDS_PER_TEXEL);
      }
      return perBoard;
    },
    // Ages run on the stage's clock, so that a flare fades on after a game has stopped. A new role sets them right.
    update(nowMs) {
      let hasChanged = false;
      for (let index = 0; index < boards.length; index++) {
        const { blocks, clock } = boards[index];
        if (seen[index].blocks === blocks && seen[index].roleRevision === blocks.roleRevision) continue;
        seen[index].blocks = blocks;
        seen[index].roleRevision = blocks.roleRevision;
        table.aheadMs[index] = nowMs - clock.timeMs;
        const ticks = ticksOf(nowMs) - ticksOf(clock.timeMs);
        for (let at = index * perBoard; at < (index + 1) * perBoard; at++) data.ints[at * WORDS_PER_TEXEL + 3] = ticks;
        hasChanged = true;
      }
      if (hasChanged) data.upload(0, boards.length * perBoard);
    },
  };
  return table;
}
