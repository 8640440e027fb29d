import { type Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import { assembleBlockCopy, assembleBlockShader } from '../../shader/assemble.ts';
import { readsPieceEdge } from '../../shader/block-fields.ts';
import { createAtlas } from '../atlas.ts';
import type { Board, Place } from '../block-data.ts';
import { planBaking } from '../blocks/baking.ts';
import { type BlockChanges, trackChanges } from '../blocks/changes.ts';
import { createPlaceTable } from '../blocks/places.ts';
import { createPoints, type Points } from '../blocks/points.ts';
import { type SheetPlan, sheetBlocks } from '../blocks/sheet.ts';
import { type BlockStores, createBlockStores } from '../blocks/stores.ts';
import { createStoreTextures } from '../blocks/textures.ts';
import { damageAll, overlaps } from '../damage.ts';
import type { LayerPass } from '../pass.ts';
import { type Inputs, trackInputs } from '../programs/inputs.ts';
import { createMaterial, type Material, type MaterialSource } from '../programs/material.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { standardShader } from '../standard-shader.ts';
import { clearTarget, createTarget } from '../target.ts';
import { MAX_WELLS, type StageUniforms } from '../uniforms.ts';

/** Reads the components of any number of boards, and draws all their blocks in one call. */
export interface BlocksPass extends LayerPass {
  readonly boards: readonly Board[];
  show(boards: readonly Board[], places: readonly Place[]): void;
  /** Baking pays off only if the shader lasts, so an editor turns it off while the shader changes. */
  allowBaking(isAllowed: boolean): void;
}

/** All that follows from the boards, their places and the material. */
interface Arrangement {
  stores: BlockStores;
  changes: BlockChanges;
  plan: SheetPlan | null;
  points: Points | null;
}

export function createBlocksPass(renderer: WebGLRenderer, uniforms: StageUniforms): BlocksPass {
  const quads = createStoreTextures(renderer);
  const placeTable = createPlaceTable();
  const atlas = createAtlas();
  const sheet = createTarget(renderer, 'nearest');
  const own = new UniformGroup({
    jfso_slices: { type: 'vec3<i32>', value: new Int32Array(3) },
    jfso_tilePx: { type: 'vec2<f32>', value: new Float32Array(2) },
    jfso_settleSeconds: { type: 'vec4<f32>', value: new Float32Array(4) },
  });
  const resources = { uniforms, own, ...quads.resources, jfso_places: placeTable.texture, jfso_sheet: sheet.texture };
  const compile = (source: MaterialSource): Material =>
    createMaterial(renderer, source, assembleBlockShader, { ...resources, jfso_atlas: atlas });
  const defaultMaterial = compile(standardShader());
  let material = defaultMaterial;
  let inputs: Inputs | null = null;
  /** Draws baked blocks alone. Without a GPU both arms of a branch are run, so the material's own would save nothing. */
  let copy: { shader: Shader; key: string } | null = null;
  let boards: readonly Board[] = [];
  let places: readonly Place[] = [];
  let arranged: Arrangement | null = null;
  let isArranged = false;
  let bakedKey = '';
  let mayBake = true;

  function load(shown: readonly Board[], shownAt: readonly Place[], stores: BlockStores, asQuads: boolean): void {
    own.uniforms.jfso_slices.set([
      stores.idsPerBoard,
      placeTable.show(shown, shownAt),
      Number(stores.neighbours.length > 0),
    ]);
    quads.reset(asQuads ? stores.idsPerBoard * shown.length : 0);
  }

  /** It uses the quads' textures, so the boards must be loaded again afterwards. */
  function bake(plan: SheetPlan, nowMs: number): void {
    const { gl } = renderer;
    const { board, places: tilePlaces } = sheetBlocks(plan);
    const [widthPx, heightPx] = [plan.cols * plan.tilePx, plan.rows * plan.tilePx];
    const stores = createBlockStores([board]);
    // A program that samples the sheet cannot draw on it.
    const scratch = createTarget(renderer);
    const { iResolution, jfso_glideRows } = uniforms.uniforms;
    load([board], tilePlaces, stores, true);
    placeTable.update(nowMs);
    stores.upload(quads);
    for (const target of [sheet, scratch]) target.resize(widthPx, heightPx);
    scratch.bind();
    clearTarget(renderer);
    Object.assign(uniforms.uniforms, {
      iResolution: Float32Array.of(widthPx, heightPx, 1),
      jfso_glideRows: new Float32Array(MAX_WELLS),
    });
    quads.draw(material.shader);
    Object.assign(uniforms.uniforms, { iResolution, jfso_glideRows });
    renderer.texture.unbind(sheet.texture);
    renderer.texture.bind(sheet.texture, 0);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, widthPx, heightPx);
    scratch.dispose();
  }

  function copyShader(): Shader {
    const program = assembleBlockCopy(material.pragmas);
    if (copy?.key !== program.vertex) {
      if (copy) freeShader(renderer, copy.shader);
      copy = { shader: createShader(program, resources), key: program.vertex };
    }
    return copy.shader;
  }

  function arrange(nowMs: number, { isAnimated }: Inputs): Arrangement {
    const isLive = isAnimated || !mayBake;
    const { sheet: plan, points: pointsPlan, settleMs } = planBaking(renderer.gl, material, isLive, boards, places);
    const key = JSON.stringify([plan?.cellPx, plan?.agesMs]);
    if (plan && key !== bakedKey) {
      bake(plan, nowMs);
      bakedKey = key;
    }
    const stores = createBlockStores(boards, readsPieceEdge(material.glsl));
    load(boards, places, stores, !pointsPlan);
    own.uniforms.jfso_settleSeconds.set(settleMs.map((ms) => Math.min(ms / 1000, 1e9)));
    if (plan && !pointsPlan) copyShader();
    arranged?.points?.dispose();
    isArranged = true;
    const shading = { halo: material.pragmas.halo, settleMs, bakedCellPx: plan?.cellPx ?? 0 };
    const points = pointsPlan && createPoints(renderer, pointsPlan, stores, resources);
    return { stores, plan, points, changes: trackChanges(boards, places, stores, shading) };
  }

  function setBoardUniforms(): void {
    let usedHolds = 0;
    for (let i = 0; i < Math.min(boards.length, MAX_WELLS); i++) {
      uniforms.uniforms.jfso_glideRows[i] = boards[i].glideRows ?? 0;
      if (boards[i].isHoldUsed) usedHolds |= 1 << i;
    }
    uniforms.uniforms.jfso_usedHolds = usedHolds;
  }

  return {
    name: 'blocks',
    inputs: [],
    output: 'scene',
    defaultMaterial,
    compile,
    drawLive: (shader = material.shader) => quads.draw(shader),
    use(wanted) {
      material = wanted;
      inputs = null;
    },
    get boards() {
      return boards;
    },
    show(wanted, wantedAt) {
      boards = wanted;
      places = wantedAt;
      isArranged = false;
    },
    allowBaking(isAllowed) {
      isArranged &&= isAllowed === mayBake;
      mayBake = isAllowed;
    },
    update(nowMs, damage, isStale) {
      const isNew = isStale || !inputs;
      if (isStale || !inputs) inputs = trackInputs(renderer, material, uniforms);
      // A point's look is baked once, even if its shader reads the time.
      const hasMoved = inputs.hasMoved() && !arranged?.points;
      const looksChanged = inputs.isRetuned() || hasMoved;
      if (isNew || looksChanged) bakedKey = '';
      if (isNew || !isArranged || !arranged || (arranged.plan && bakedKey === '')) {
        arranged = arrange(nowMs, inputs);
        damageAll(damage);
      }
      setBoardUniforms();
      placeTable.update(nowMs);
      arranged.stores.upload(arranged.points ?? quads);
      arranged.changes.update(nowMs, placeTable.aheadMs, looksChanged, damage);
    },
    draw(damage) {
      if (!arranged) return;
      const { plan, points, changes } = arranged;
      if (points) return points.draw();
      own.uniforms.jfso_tilePx[0] = plan?.cellPx ?? 0;
      own.uniforms.jfso_tilePx[1] = plan?.tilePx ?? 0;
      quads.draw(plan && copy && !overlaps(changes.live, damage) ? copy.shader : material.shader);
      own.uniforms.jfso_tilePx[0] = 0;
    },
    dispose() {
      arranged?.points?.dispose();
      if (copy) freeShader(renderer, copy.shader);
      for (const owned of [defaultMaterial, quads, sheet]) owned.dispose();
      for (const texture of [atlas, placeTable.texture]) texture.destroy();
    },
  };
}
