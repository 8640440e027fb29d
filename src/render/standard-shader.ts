import neon from '../../shaders/neon.frag?raw';
import { type Pragmas, readPragmas, type Tunable } from '../shader/pragmas.ts';
import { channelsOf } from './palette.ts';

function constantOf({ type, id, initial }: Tunable): string {
  return type === 'color' ? `#define ${id} vec3(${channelsOf(initial)})\n` : `#define ${id} float(${initial})\n`;
}

/** The neon shader, untuned. With constants in place of its uniforms, software GL draws it a quarter faster. */
export function standardShader(): { glsl: string; pragmas: Pragmas } {
  const pragmas = readPragmas(neon);
  return { glsl: pragmas.tunables.map(constantOf).join('') + neon, pragmas: { ...pragmas, tunables: [] } };
}
