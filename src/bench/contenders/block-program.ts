import neon from '../../../shaders/neon.frag?raw';
import { writeEntities } from '../../render/block-data.ts';
import type { DataTexture } from '../../render/data-texture.ts';
import { assembleBlockShader, type ProgramSource } from '../../render/shader/assemble.ts';
import { readPragmas } from '../../render/shader/pragmas.ts';
import type { Layer } from '../scenes/scene.ts';

export function sourceOf(shader: string | null): string {
  return shader ?? neon;
}

/** The two stages that the game makes of a block shader. */
export function programOf(shader: string | null): ProgramSource {
  const source = sourceOf(shader);
  return assembleBlockShader(source, readPragmas(source));
}

/** Packs every block as the game's vertex stage reads it, and returns their number. */
export function packLayers(data: DataTexture, layers: readonly Layer[], nowMs: number): number {
  let count = 0;
  for (const { board, state } of layers) count = writeEntities(data, count, board, state, nowMs);
  return count;
}
