import {
  Camera,
  CustomBlending,
  DataTexture,
  DoubleSide,
  GLSL3,
  Mesh,
  OneFactor,
  Points,
  RawShaderMaterial,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { BenchScene } from '../../scenes/scene.ts';
import type { BakedAtlas } from '../baked-atlas.ts';
import { createBlockList } from '../block-list.ts';
import { type CanvasOptions, createGl, releaseGl } from '../canvas.ts';
import type { Contender, Showing } from '../contender.ts';
import { type Area, drawChanges } from '../partial-redraw.ts';
import {
  createPoints,
  createQuads,
  dynamicAttribute,
  POINT_SHADERS,
  QUAD_SHADERS,
  type Shapes,
  withSquareTiles,
} from './three-shapes.ts';

/** One well has few blocks, so its pixels count for more than its vertices, and trimmed quads cover the fewest. */
function prefersPoints(gl: WebGL2RenderingContext, { boards }: BenchScene, { tiles }: BakedAtlas): boolean {
  const largestPx = gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)[1];
  const isOneWell = boards.length === 1 && boards[0].grid !== null;
  return !isOneWell && [...tiles.values()].every(({ widthPx, heightPx }) => Math.max(widthPx, heightPx) <= largestPx);
}

function createMaterial(gl: WebGL2RenderingContext, atlas: BakedAtlas, shaders: typeof QUAD_SHADERS) {
  const texture = Object.assign(new DataTexture(atlas.pixels, atlas.widthPx, atlas.heightPx), { needsUpdate: true });
  const place = new Vector3(0, 0, 1);
  const material = new RawShaderMaterial({
    ...shaders,
    glslVersion: GLSL3,
    uniforms: {
      atlas: { value: texture },
      atlasPx: { value: new Vector2(atlas.widthPx, atlas.heightPx) },
      canvasPx: { value: new Vector2(gl.canvas.width, gl.canvas.height) },
      place: { value: place },
    },
    blending: CustomBlending,
    blendSrc: OneFactor,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
  });
  return { material, texture, place };
}

function show(renderer: WebGLRenderer, gl: WebGL2RenderingContext, scene: BenchScene, trimmed: BakedAtlas): Showing {
  const hasPoints = prefersPoints(gl, scene, trimmed);
  const atlas = hasPoints ? withSquareTiles(trimmed) : trimmed;
  const createShapes = hasPoints ? createPoints : createQuads;
  const { material, texture, place } = createMaterial(gl, atlas, hasPoints ? POINT_SHADERS : QUAD_SHADERS);
  const list = createBlockList(scene, atlas);
  const camera = new Camera();
  let shapes: Shapes = createShapes(0);
  const object = hasPoints ? new Points(shapes.geometry, material) : new Mesh(shapes.geometry, material);
  Object.assign(object, { frustumCulled: false, matrixAutoUpdate: false });

  function writeChanged(): void {
    if (list.count > shapes.capacity) {
      shapes.geometry.dispose();
      shapes = createShapes(list.looks.length);
      object.geometry = shapes.geometry;
      list.firstChanged = 0;
    }
    shapes.write(list);
  }

  function readAll(): void {
    list.read();
    writeChanged();
  }

  /** Loose blocks have the ids from 1 up, in order, so their stores serve as attributes with no copy. */
  function shareStores(): () => void {
    const { row, col } = scene.boards[0].blocks.Cell;
    const [x, y] = [col, row].map((store) => dynamicAttribute(store.subarray(1, list.count + 1), 1));
    const [{ xPx, yPx, cellPx }] = scene.places;
    place.set(xPx, yPx, cellPx);
    shapes.geometry.setAttribute('x', x).setAttribute('y', y);
    return () => {
      x.needsUpdate = true;
      y.needsUpdate = true;
    };
  }

  function drawAll(): () => boolean {
    readAll();
    const update = hasPoints && scene.changes === 'positions' ? shareStores() : readAll;
    return () => {
      if (scene.changes !== 'nothing') update();
      renderer.render(object, camera);
      return true;
    };
  }

  function redraw({ xPx, yPx, widthPx, heightPx }: Area): void {
    writeChanged();
    renderer.setScissor(xPx, gl.canvas.height - yPx - heightPx, widthPx, heightPx);
    renderer.render(object, camera);
  }

  renderer.setScissorTest(scene.changes === 'some');
  return {
    draw: scene.changes === 'some' ? drawChanges(gl, list, redraw) : drawAll(),
    stop() {
      for (const resource of [shapes.geometry, material, texture]) resource.dispose();
    },
  };
}

export async function open(size: CanvasOptions): Promise<Contender> {
  const gl = createGl(size);
  const renderer = new WebGLRenderer({ canvas: gl.canvas, context: gl, depth: false });
  Object.assign(renderer, { sortObjects: false, autoClearDepth: false, autoClearStencil: false });
  return {
    context: gl,
    show: (scene, atlas) => show(renderer, gl, scene, atlas),
    dispose() {
      renderer.dispose();
      releaseGl(gl);
    },
  };
}
