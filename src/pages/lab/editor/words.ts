import blockHost from '../../../../shaders/stage/block-host.glsl?raw';
import uniforms from '../../../../shaders/stage/uniforms.glsl?raw';
import { GENERATED } from '../../../shader/generated.ts';
import type { Layer } from '../../../shader/layers.ts';
import { STATE_NAMES } from '../../../shader/pragmas.ts';
import { BUFFER_NAMES, FILTERS, LIVE_SOURCES, WRAPS } from '../../../shader/sections.ts';
import type { labText } from '../../../text/lab.ts';

const list = (words: string): string[] => words.trim().split(/\s+/);

export const KEYWORDS = list(`break case const continue default discard do else flat for highp if in inout layout lowp
  mediump out precision return struct switch uniform while`);

export const TYPES = list(`void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4
  mat2 mat3 mat4 mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3 sampler2D sampler3D samplerCube`);

/** The functions of GLSL ES 3.00, as name and parameters. */
export const FUNCTIONS = list(`radians(degrees) degrees(radians) sin(angle) cos(angle) tan(angle) asin(x) acos(x)
  atan(y,x) sinh(x) cosh(x) tanh(x) asinh(x) acosh(x) atanh(x) pow(x,y) exp(x) log(x) exp2(x) log2(x) sqrt(x)
  inversesqrt(x) abs(x) sign(x) floor(x) trunc(x) round(x) roundEven(x) ceil(x) fract(x) mod(x,y) modf(x,whole)
  min(x,y) max(x,y) clamp(x,min,max) mix(x,y,share) step(edge,x) smoothstep(from,to,x) isnan(x) isinf(x)
  floatBitsToInt(x) floatBitsToUint(x) intBitsToFloat(x) uintBitsToFloat(x) packSnorm2x16(v) unpackSnorm2x16(p)
  packUnorm2x16(v) unpackUnorm2x16(p) packHalf2x16(v) unpackHalf2x16(p) length(v) distance(a,b) dot(a,b) cross(a,b)
  normalize(v) faceforward(n,i,reference) reflect(i,n) refract(i,n,eta) matrixCompMult(a,b) outerProduct(column,row)
  transpose(m) determinant(m) inverse(m) lessThan(a,b) lessThanEqual(a,b) greaterThan(a,b) greaterThanEqual(a,b)
  equal(a,b) notEqual(a,b) any(v) all(v) not(v) dFdx(p) dFdy(p) fwidth(p) texture(channel,uv)
  textureLod(channel,uv,lod) textureGrad(channel,uv,dx,dy) texelFetch(channel,texel,lod) textureSize(channel,lod)`).map(
  (call) => ({
    name: call.slice(0, call.indexOf('(')),
    parameters: call.slice(call.indexOf('(')).replaceAll(',', ', '),
  }),
);

type Meaning = keyof typeof labText.value.meanings;

export interface Input {
  name: string;
  type: string;
  meaning: Meaning;
}

const DECLARATIONS = `vec4 gl_FragCoord; float iHalo; ${uniforms} ${blockHost}`;

/** Each with the type that the GLSL gives it. */
function inputs(names: string[]): Input[] {
  const typeOf = (name: string): string => new RegExp(`(\\w+) ${name}(;| =)`).exec(DECLARATIONS)?.[1] ?? '';
  return names.map((name) => ({ type: typeOf(name), name, meaning: name as Meaning }));
}

export const BLOCK_FIELDS = inputs(list('pos edge pixel color label labelEdge state age cell kind pieceEdge'));

const SHARED = list(`iTime iLoopTime iTimeDelta iFrame iFrameRate iResolution iMouse iDate iLevel iStackHeight
  iLastClear iClearedRows iLastLock iWell gl_FragCoord`);

export const CHANNEL_SOURCES = [
  'scene',
  'previous',
  ...BUFFER_NAMES,
  'cube_a',
  ...LIVE_SOURCES,
  ...Object.keys(GENERATED),
];
export const SAMPLER_WORDS = [...FILTERS, ...WRAPS, 'flip', 'srgb'];

const PASS_INPUTS: Input[] = [
  ...inputs(SHARED),
  ...[0, 1, 2, 3].map((index): Input => ({ type: 'sampler2D', name: `iChannel${index}`, meaning: 'iChannel' })),
  { type: 'vec3[4]', name: 'iChannelResolution', meaning: 'iChannelResolution' },
  { type: 'float[4]', name: 'iChannelTime', meaning: 'iChannelTime' },
];

export const INPUTS: Record<Layer, Input[]> = {
  backdrop: PASS_INPUTS,
  screen: PASS_INPUTS,
  block: inputs([...SHARED, 'iHalo', ...STATE_NAMES]),
};

const TUNABLES: Input[] = [
  { type: '#pragma parameter', name: 'ID "Text" 0.5 0.0 1.0 0.1', meaning: 'parameter' },
  { type: '#pragma color', name: 'ID "Text" #ff40c0', meaning: 'colorPragma' },
];

const PASS_PRAGMAS: Input[] = [
  ...TUNABLES,
  { type: '#pragma channel', name: '0 noise mipmap repeat', meaning: 'channel' },
  { type: '#pragma pass', name: 'buffer_a', meaning: 'pass' },
];

export const PRAGMAS: Record<Layer, Input[]> = {
  backdrop: PASS_PRAGMAS,
  screen: PASS_PRAGMAS,
  block: [
    ...TUNABLES,
    { type: '#pragma halo', name: '0.4', meaning: 'halo' },
    { type: '#pragma', name: 'skip_covered_halo', meaning: 'skip_covered_halo' },
    { type: '#pragma bake', name: '0.22 LOCKED', meaning: 'bake' },
    { type: '#pragma bake_small', name: '0.22', meaning: 'bake_small' },
  ],
};
