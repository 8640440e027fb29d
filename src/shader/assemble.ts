import backdropVertex from '../../shaders/stage/backdrop.vert?raw';
import backdropHost from '../../shaders/stage/backdrop-host.glsl?raw';
import blockVertex from '../../shaders/stage/block.vert?raw';
import blockCopy from '../../shaders/stage/block-copy.frag?raw';
import blockCover from '../../shaders/stage/block-cover.glsl?raw';
import blockHost from '../../shaders/stage/block-host.glsl?raw';
import blockPiece from '../../shaders/stage/block-piece.glsl?raw';
import blockRead from '../../shaders/stage/block-read.glsl?raw';
import probeVertex from '../../shaders/stage/probe.vert?raw';
import quad from '../../shaders/stage/quad.glsl?raw';
import uniforms from '../../shaders/stage/uniforms.glsl?raw';
import { readsKind, readsPieceEdge } from './block-fields.ts';
import type { PassHost } from './channels.ts';
import type { Pragmas } from './pragmas.ts';

export interface ProgramSource {
  vertex: string;
  fragment: string;
}

/** The distances, in cells, that a texel of 0 and one of 255 in the labels' atlas stand for. */
export const ATLAS_NEAR = -0.05;
export const ATLAS_FAR = 0.35;

const HEADER = '#version 300 es\nprecision highp float;\nprecision highp int;';
/** It comes last, so that `mainImage` may be a macro, or take its colour as `inout`. */
const callOf = (call: string): string => `void jfso_image(inout vec4 jfso_out, vec2 jfso_at) { ${call}; }`;
const IMAGE_CALL = callOf('mainImage(jfso_out, jfso_at)');
const CUBE_CALL = callOf('mainCubemap(jfso_out, jfso_at, vec3(0.0), jfso_ray(jfso_at))');

/** These let shaders/stage/probe.glsl, which starts a probed shader's text, stand between the host and the author. */
const HOST_MAIN = '#define main jfso_hostMain';
const PROBE_HOOKS = {
  block: '#define JFSO_BLOCK\n#define shade jfso_shade',
  backdrop: '#define gl_FragCoord jfso_fragCoord',
};

export function assembleProgram(vertex: string, fragment: string): ProgramSource {
  return { vertex: [HEADER, quad, vertex].join('\n'), fragment: [HEADER, fragment].join('\n') };
}

/** An author's shader behind `host`. `#line` makes the compiler count in the author's own lines. */
function assembleAround(
  vertex: string,
  host: string,
  source: string,
  { tunables }: Pragmas,
  layer: 'block' | 'backdrop',
  ending = '',
): ProgramSource {
  const declarations = tunables.map(
    ({ type, id, line }) => `#line ${line}\nuniform ${type === 'color' ? 'vec3' : 'float'} ${id};`,
  );
  const code = source.replace(/^[ \t]*#[ \t]*pragma.*$/gm, '');
  const fragment = [uniforms, host, ...declarations, '#line 1', code, ending].join('\n');
  if (!tunables.some(({ id }) => id === 'jfso_probeMode')) return assembleProgram(vertex, fragment);
  const hooks = [HOST_MAIN, 'vec4 jfso_fragCoord;', PROBE_HOOKS[layer]];
  return assembleProgram([HOST_MAIN, vertex, probeVertex].join('\n'), [...hooks, fragment].join('\n'));
}

function blockConstants({ halo, skipsCoveredHalo }: Pragmas): string {
  return `const float iHalo = ${halo.toFixed(4)};\n${skipsCoveredHalo ? '#define JFSO_SKIP_COVERED_HALO' : ''}`;
}

export function assembleBlockShader(source: string, pragmas: Pragmas): ProgramSource {
  const isJoined = readsPieceEdge(source);
  const constants = [
    blockConstants(pragmas),
    `#define JFSO_ATLAS_NEAR ${ATLAS_NEAR}`,
    `#define JFSO_ATLAS_FAR ${ATLAS_FAR}`,
    pragmas.bake ? '#define JFSO_BAKES' : '',
    readsKind(source) ? '#define JFSO_KIND' : '',
    isJoined ? '#define JFSO_JOINS' : '',
  ].join('\n');
  const vertex = [constants, blockRead, blockVertex].join('\n');
  const host = [constants, isJoined ? blockPiece : blockCover, blockHost].join('\n');
  return assembleAround(vertex, host, source, pragmas, 'block');
}

/** Draws what a block shader has baked, on the same quads. */
export function assembleBlockCopy(pragmas: Pragmas): ProgramSource {
  const constants = `#define JFSO_COPY\n${blockConstants(pragmas)}`;
  return assembleProgram([constants, blockRead, blockVertex].join('\n'), [constants, blockCover, blockCopy].join('\n'));
}

/** One pass of a backdrop or a screen. */
export function assembleBackdrop(source: string, pragmas: Pragmas, pass?: PassHost): ProgramSource {
  const output = pass?.output ?? 'image';
  const host = `#define JFSO_${output.toUpperCase()}\n${backdropHost}`;
  return assembleAround(backdropVertex, host, source, pragmas, 'backdrop', output === 'cube' ? CUBE_CALL : IMAGE_CALL);
}
