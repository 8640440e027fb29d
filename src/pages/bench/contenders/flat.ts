import { planPoints } from '../../../render/blocks/points.ts';
import { createDataTexture, type DataTexture, WORDS_PER_TEXEL } from '../../../render/data-texture.ts';
import { indicesOf } from '../../../render/quads.ts';
import type { CanvasSize } from '../plan.ts';
import { layersOf } from '../scenes/scene.ts';
import type { BlockShader } from './block-shader.ts';
import { createGl, granted, releaseGl } from './canvas.ts';
import type { Contender } from './contender.ts';
import { packLayers, readingPacked, writePlaces } from './packed-blocks.ts';

const ONE_COLOR = `#version 300 es
out mediump vec4 color;
void main() { color = vec4(0.04, 0.2, 0.26, 0.3); }`;

function attachShader(gl: WebGL2RenderingContext, program: WebGLProgram, type: GLenum, source: string): void {
  const shader = granted(gl.createShader(type));
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}

/** Binds a texture to `unit` for good, and returns the way to fill it with the first `texels` of `data`. */
function createUploader(gl: WebGL2RenderingContext, unit: number, data: DataTexture, view: 'ints' | 'floats') {
  const [storage, format, type] =
    view === 'ints' ? [gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT] : [gl.RGBA32F, gl.RGBA, gl.FLOAT];
  const texture = gl.createTexture();
  let allocatedRows = 0;
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  return (texels: number): void => {
    const { width, height } = data.source;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (height > allocatedRows) gl.texImage2D(gl.TEXTURE_2D, 0, storage, width, height, 0, format, type, null);
    allocatedRows = height;
    const rows = Math.ceil(texels / width);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, Math.min(texels, width), rows, format, type, data[view]);
  };
}

function useProgram(gl: WebGL2RenderingContext, vertex: string): WebGLProgram {
  const program = gl.createProgram();
  attachShader(gl, program, gl.VERTEX_SHADER, vertex);
  attachShader(gl, program, gl.FRAGMENT_SHADER, ONE_COLOR);
  gl.bindAttribLocation(program, 0, 'aBlock');
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), gl.canvas.width, gl.canvas.height, 1);
  gl.uniform1i(gl.getUniformLocation(program, 'jfso_places'), 1);
  return program;
}

/** The game's quads or points, placed by its vertex stage and blended as it blends them, with no Pixi and no shading. */
export async function openFlat({ vertex, pragmas }: BlockShader, size: CanvasSize): Promise<Contender> {
  const gl = createGl(size);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribIPointer(0, WORDS_PER_TEXEL, gl.UNSIGNED_INT, 0, 0);
  const blocks = createDataTexture('ints');
  const places = createDataTexture('floats');
  const uploadBlocks = createUploader(gl, 0, blocks, 'ints');
  const uploadPlaces = createUploader(gl, 1, places, 'floats');
  let capacity = 0;

  return {
    context: gl,
    show(scene) {
      const layers = layersOf(scene);
      const points = planPoints(gl, pragmas, scene.boards, scene.places);
      const program = useProgram(
        gl,
        points ? readingPacked(points.program.vertex, 'attribute') : readingPacked(vertex, 'texture'),
      );
      if (points) gl.enableVertexAttribArray(0);
      else gl.disableVertexAttribArray(0);
      let count = 0;
      function read(): void {
        count = packLayers(blocks, layers, scene.clock.timeMs);
        if (points) gl.bufferData(gl.ARRAY_BUFFER, blocks.ints, gl.DYNAMIC_DRAW, 0, count * WORDS_PER_TEXEL);
        else uploadBlocks(count);
        if (points || count <= capacity) return;
        capacity = Math.ceil(count * 1.25);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indicesOf(capacity), gl.STATIC_DRAW);
      }
      writePlaces(places, scene.places);
      uploadPlaces(scene.places.length);
      read();
      return {
        draw() {
          if (scene.changes !== 'nothing') read();
          gl.clear(gl.COLOR_BUFFER_BIT);
          if (points) gl.drawArrays(gl.POINTS, 0, count);
          else gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, 0);
          return true;
        },
        stop: () => gl.deleteProgram(program),
      };
    },
    dispose: () => releaseGl(gl),
  };
}
