import backdropVertex from '../../../shaders/stage/backdrop.vert?raw';
import backdropHost from '../../../shaders/stage/backdrop-host.glsl?raw';
import blockVertex from '../../../shaders/stage/block.vert?raw';
import blockHost from '../../../shaders/stage/block-host.glsl?raw';
import quad from '../../../shaders/stage/quad.glsl?raw';
import uniforms from '../../../shaders/stage/uniforms.glsl?raw';
import { ATLAS_FAR, ATLAS_NEAR } from '../atlas.ts';
import type { Pragmas } from './pragmas.ts';

export interface ProgramSource {
  vertex: string;
  fragment: string;
}

const HEADER = '#version 300 es\nprecision highp float;\nprecision highp int;';

export function assembleProgram(vertex: string, fragment: string): ProgramSource {
  return { vertex: [HEADER, quad, vertex].join('\n'), fragment: [HEADER, fragment].join('\n') };
}

/** `#line` makes the driver count in the author's own lines, whatever stands before them. */
function authorsPart(source: string, { tunables }: Pragmas): string {
  const declarations = tunables.map(({ type, id }) => `uniform ${type === 'color' ? 'vec3' : 'float'} ${id};`);
  return [...declarations, '#line 1', source.replace(/^[ \t]*#[ \t]*pragma.*$/gm, '')].join('\n');
}

export function assembleBlockShader(source: string, pragmas: Pragmas): ProgramSource {
  const constants = [
    `const float iHalo = ${pragmas.halo.toFixed(4)};`,
    `#define JFSO_ATLAS_NEAR ${ATLAS_NEAR}`,
    `#define JFSO_ATLAS_FAR ${ATLAS_FAR}`,
    pragmas.skipsCoveredHalo ? '#define JFSO_SKIP_COVERED_HALO' : '',
  ].join('\n');
  return assembleProgram(
    [constants, blockVertex].join('\n'),
    [constants, uniforms, blockHost, authorsPart(source, pragmas)].join('\n'),
  );
}

export function assembleBackdrop(source: string, pragmas: Pragmas): ProgramSource {
  return assembleProgram(backdropVertex, [uniforms, backdropHost, authorsPart(source, pragmas)].join('\n'));
}
