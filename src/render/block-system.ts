import type { Geometry, Mesh, Shader, WebGLRenderer } from 'pixi.js';
import { createAtlas } from './atlas.ts';
import { BlockState, type Board, writeEntities, writeShownPiece } from './block-data.ts';
import { createDataTexture, type DataTexture, WORDS_PER_TEXEL } from './data-texture.ts';
import { createQuads } from './quads.ts';
import { assembleBlockShader } from './shader/assemble.ts';
import { createMaterial, type Material, type MaterialSource } from './shader/material.ts';
import { standardShader } from './standard-shader.ts';
import type { StageUniforms } from './uniforms.ts';

const FIRST_CAPACITY = 512;

/** Where cell (0, 0) starts on the canvas, and a cell's size, in the canvas's own pixels. */
export interface Place {
  xPx: number;
  yPx: number;
  cellPx: number;
}

/** Reads the components of any number of boards, and draws all their blocks in one call. */
export interface BlockSystem {
  readonly mesh: Mesh<Geometry, Shader>;
  show(boards: readonly Board[], places: readonly Place[]): void;
  /** Uploads what has changed since the last call. */
  update(nowMs: number): void;
  compile(source: MaterialSource): Material;
  /** Null goes back to the neon shader. */
  use(material: Material | null): void;
  dispose(): void;
}

interface Slot {
  board: Board;
  lockedRevision: number;
  fallingRevision: number;
  /** The texel after its locked blocks. */
  lockedEnd: number;
}

export function writePlaces(data: DataTexture, places: readonly Place[]): void {
  data.reserve(places.length);
  places.forEach(({ xPx, yPx, cellPx }, index) => {
    data.floats.set([xPx, yPx, cellPx], index * WORDS_PER_TEXEL);
  });
  data.upload(0, places.length);
}

export function createBlockSystem(renderer: WebGLRenderer, uniforms: StageUniforms): BlockSystem {
  const data = createDataTexture('ints');
  const placeData = createDataTexture('floats');
  const textures = { jfso_blocks: data.source, jfso_places: placeData.source, jfso_atlas: createAtlas() };
  const compile = (source: MaterialSource): Material =>
    createMaterial(renderer, source, assembleBlockShader, { uniforms, ...textures });
  const standard = compile(standardShader());
  const quads = createQuads(standard.shader, FIRST_CAPACITY);
  let slots: Slot[] = [];

  /** Every stack comes first and every moving piece after, so a move uploads only a few texels. */
  function rewrite(firstStaleSlot: number, nowMs: number): void {
    const start = firstStaleSlot > 0 ? slots[firstStaleSlot - 1].lockedEnd : 0;
    let end = start;
    for (let i = firstStaleSlot; i < slots.length; i++) {
      const slot = slots[i];
      end = slot.lockedEnd = writeEntities(data, end, slot.board, BlockState.Locked, nowMs);
      slot.lockedRevision = slot.board.blocks.lockedRevision;
    }
    for (const slot of slots) {
      const { board } = slot;
      if (board.shownPieces) {
        for (const piece of board.shownPieces()) end = writeShownPiece(data, end, piece, nowMs - board.clock.timeMs);
      }
      end = writeEntities(data, end, board, BlockState.Falling, nowMs);
      slot.fallingRevision = board.blocks.fallingRevision;
    }
    data.upload(start, end);
    quads.setCount(end);
  }

  return {
    mesh: quads.mesh,
    compile,
    show(boards, places) {
      slots = boards.map((board) => ({ board, lockedRevision: -1, fallingRevision: -1, lockedEnd: 0 }));
      if (slots.length === 0) quads.setCount(0);
      writePlaces(placeData, places);
    },
    update(nowMs) {
      let hasMoved = false;
      let index = 0;
      for (; index < slots.length; index++) {
        const { board, lockedRevision, fallingRevision } = slots[index];
        if (lockedRevision !== board.blocks.lockedRevision) break;
        hasMoved ||= fallingRevision !== board.blocks.fallingRevision;
      }
      if (hasMoved || index < slots.length) rewrite(index, nowMs);
    },
    use(material) {
      quads.mesh.shader = (material ?? standard).shader;
    },
    dispose() {
      quads.dispose();
      standard.dispose();
      for (const texture of Object.values(textures)) texture.destroy();
    },
  };
}
