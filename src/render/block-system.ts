import { Container, type Geometry, type Mesh, type Shader, type WebGLRenderer } from 'pixi.js';
import { assembleBlockShader } from '../shader/assemble.ts';
import { createAtlas } from './atlas.ts';
import { BlockState, type Board, type Place, writeEntities, writePlaces, writeShownPiece } from './block-data.ts';
import { createDataTexture } from './data-texture.ts';
import { createMaterial, type Material, type MaterialSource } from './programs/material.ts';
import { createQuads } from './quads.ts';
import { createSmallBlocks, planSmallBlocks, type SmallBlocks } from './small-blocks.ts';
import { standardShader } from './standard-shader.ts';
import type { StageUniforms } from './uniforms.ts';

const FIRST_CAPACITY = 512;

/** Reads the components of any number of boards, and draws all their blocks in one call. */
export interface BlockSystem {
  /** The quads, or for small blocks the points. */
  readonly view: Container;
  /** The quads. */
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

export function createBlockSystem(renderer: WebGLRenderer, uniforms: StageUniforms): BlockSystem {
  const data = createDataTexture('ints');
  const placeData = createDataTexture('floats');
  const textures = { jfso_blocks: data.source, jfso_places: placeData.source, jfso_atlas: createAtlas() };
  const standard = compile(standardShader());
  const quads = createQuads(standard.shader, FIRST_CAPACITY);
  const view = new Container({ children: [quads.mesh] });
  let material = standard;
  let slots: Slot[] = [];
  let places: readonly Place[] = [];
  let small: SmallBlocks | null = null;
  let isArranged = false;

  function disarrange(): void {
    isArranged = false;
  }
  renderer.canvas.addEventListener('webglcontextrestored', disarrange);

  function compile(source: MaterialSource): Material {
    const compiled = createMaterial(renderer, source, assembleBlockShader, { uniforms, ...textures });
    return {
      ...compiled,
      tune(id, value) {
        compiled.tune(id, value);
        if (small) disarrange();
      },
    };
  }

  /** Chooses between quads and points, and has everything written again. */
  function arrange(): void {
    const boards = slots.map(({ board }) => board);
    const plan = planSmallBlocks(renderer.gl, material.pragmas, boards, places);
    small?.dispose();
    small = plan && createSmallBlocks(renderer, uniforms, { blocks: data, places: placeData }, material, plan);
    if (small) view.addChild(small.mesh);
    quads.setCount(0);
    writePlaces(placeData, places);
    for (const slot of slots) slot.lockedRevision = -1;
    isArranged = true;
  }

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
    (small ?? quads).setCount(end);
  }

  return {
    view,
    mesh: quads.mesh,
    compile,
    show(boards, shownAt) {
      slots = boards.map((board) => ({ board, lockedRevision: -1, fallingRevision: -1, lockedEnd: 0 }));
      places = shownAt;
      disarrange();
    },
    update(nowMs) {
      if (!isArranged || small?.hasOldPalette()) arrange();
      let hasMoved = false;
      let index = 0;
      for (; index < slots.length; index++) {
        const { board, lockedRevision, fallingRevision } = slots[index];
        if (lockedRevision !== board.blocks.lockedRevision) break;
        hasMoved ||= fallingRevision !== board.blocks.fallingRevision;
      }
      if (hasMoved || index < slots.length) rewrite(index, nowMs);
    },
    use(wanted) {
      material = wanted ?? standard;
      quads.mesh.shader = material.shader;
      disarrange();
    },
    dispose() {
      renderer.canvas.removeEventListener('webglcontextrestored', disarrange);
      small?.dispose();
      quads.dispose();
      standard.dispose();
      for (const texture of Object.values(textures)) texture.destroy();
    },
  };
}
