import { Container, type Geometry, type Mesh, type Shader, type WebGLRenderer } from 'pixi.js';
import { Role } from '../../engine/components/blocks.ts';
import { assembleBlockShader } from '../../shader/assemble.ts';
import { createAtlas } from '../atlas.ts';
import { type Board, type Place, writeEntities, writeGlide, writePlaces } from '../block-data.ts';
import { createDataTexture } from '../data-texture.ts';
import type { Pass } from '../pass.ts';
import { createMaterial, type Material, type MaterialSource } from '../programs/material.ts';
import { createQuads } from '../quads.ts';
import { createSmallBlocks, planSmallBlocks, type SmallBlocks } from '../small-blocks.ts';
import { standardShader } from '../standard-shader.ts';
import type { StageUniforms } from '../uniforms.ts';

const FIRST_CAPACITY = 512;
const FALLING_ONLY = [Role.Falling];

/** Reads the components of any number of boards, and draws all their blocks in one call. */
export interface BlocksPass extends Pass {
  /** The quads. For small blocks, the view holds points instead. */
  readonly mesh: Mesh<Geometry, Shader>;
  show(boards: readonly Board[], places: readonly Place[]): void;
  compile(source: MaterialSource): Material;
  /** Null goes back to the neon shader. */
  use(material: Material | null): void;
}

/** What was last uploaded of a board. */
interface Upload {
  board: Board;
  lockedRevision: number;
  revision: number;
  /** The texel after its locked blocks. */
  lockedEnd: number;
}

export function createBlocksPass(renderer: WebGLRenderer, uniforms: StageUniforms): BlocksPass {
  const data = createDataTexture('ints');
  const placeData = createDataTexture('floats');
  const textures = { jfso_blocks: data.source, jfso_places: placeData.source, jfso_atlas: createAtlas() };
  const standard = compile(standardShader());
  const quads = createQuads(standard.shader, FIRST_CAPACITY);
  const view = new Container({ children: [quads.mesh] });
  let material = standard;
  let uploads: Upload[] = [];
  let places: readonly Place[] = [];
  let small: SmallBlocks | null = null;
  let isArranged = false;

  function invalidate(): void {
    isArranged = false;
  }
  renderer.canvas.addEventListener('webglcontextrestored', invalidate);

  function compile(source: MaterialSource): Material {
    const compiled = createMaterial(renderer, source, assembleBlockShader, { uniforms, ...textures });
    return {
      ...compiled,
      tune(id, value) {
        compiled.tune(id, value);
        if (small) invalidate();
      },
    };
  }

  /** Chooses between quads and points, and has everything written again. */
  function arrange(): void {
    const boards = uploads.map(({ board }) => board);
    const plan = planSmallBlocks(renderer.gl, material.pragmas, boards, places);
    small?.dispose();
    small = plan && createSmallBlocks(renderer, uniforms, { blocks: data, places: placeData }, material, plan);
    if (small) view.addChild(small.mesh);
    quads.setCount(0);
    writePlaces(placeData, places);
    for (const upload of uploads) upload.lockedRevision = -1;
    isArranged = true;
  }

  /** Every stack comes first and every moving piece after, so a move uploads only a few texels. */
  function rewrite(firstStale: number, nowMs: number): void {
    const start = firstStale > 0 ? uploads[firstStale - 1].lockedEnd : 0;
    let end = start;
    for (let i = firstStale; i < uploads.length; i++) {
      const upload = uploads[i];
      end = upload.lockedEnd = writeEntities(data, end, upload.board, Role.Locked, nowMs);
      upload.lockedRevision = upload.board.blocks.lockedRevision;
    }
    for (const upload of uploads) {
      const { board } = upload;
      for (const role of board.roles ?? FALLING_ONLY) end = writeEntities(data, end, board, role, nowMs);
      upload.revision = board.blocks.revision;
    }
    data.upload(start, end);
    (small ?? quads).setCount(end);
  }

  return {
    name: 'blocks',
    inputs: [],
    output: 'scene',
    view,
    mesh: quads.mesh,
    compile,
    show(boards, shownAt) {
      uploads = boards.map((board) => ({ board, lockedRevision: -1, revision: -1, lockedEnd: 0 }));
      places = shownAt;
      invalidate();
    },
    update(nowMs) {
      if (!isArranged || small?.hasOldPalette()) arrange();
      for (let i = 0; i < uploads.length; i++) writeGlide(placeData, uploads[i].board);
      let hasMoved = false;
      let index = 0;
      for (; index < uploads.length; index++) {
        const { board, lockedRevision, revision } = uploads[index];
        if (lockedRevision !== board.blocks.lockedRevision) break;
        hasMoved ||= revision !== board.blocks.revision;
      }
      if (hasMoved || index < uploads.length) rewrite(index, nowMs);
    },
    use(wanted) {
      material = wanted ?? standard;
      quads.mesh.shader = material.shader;
      invalidate();
    },
    dispose() {
      renderer.canvas.removeEventListener('webglcontextrestored', invalidate);
      small?.dispose();
      quads.dispose();
      standard.dispose();
      for (const texture of Object.values(textures)) texture.destroy();
    },
  };
}
