import type { Layer } from '../../../shader/prepare.ts';
import type { Translated } from '../../../ui/language.ts';

const list = (words: string): string[] => words.trim().split(/\s+/);

export const KEYWORDS = list(`break case const continue default discard do else flat for highp if in inout layout lowp
  mediump out precision return struct switch uniform while`);

export const TYPES = list(`void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4
  mat2 mat3 mat4 mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3 sampler2D`);

/** The functions of GLSL ES 3.00 that need no texture, as name and parameters. */
export const FUNCTIONS = list(`radians(degrees) degrees(radians) sin(angle) cos(angle) tan(angle) asin(x) acos(x)
  atan(y,x) sinh(x) cosh(x) tanh(x) asinh(x) acosh(x) atanh(x) pow(x,y) exp(x) log(x) exp2(x) log2(x) sqrt(x)
  inversesqrt(x) abs(x) sign(x) floor(x) trunc(x) round(x) roundEven(x) ceil(x) fract(x) mod(x,y) modf(x,whole)
  min(x,y) max(x,y) clamp(x,min,max) mix(x,y,share) step(edge,x) smoothstep(from,to,x) isnan(x) isinf(x)
  floatBitsToInt(x) floatBitsToUint(x) intBitsToFloat(x) uintBitsToFloat(x) packSnorm2x16(v) unpackSnorm2x16(p)
  packUnorm2x16(v) unpackUnorm2x16(p) packHalf2x16(v) unpackHalf2x16(p) length(v) distance(a,b) dot(a,b) cross(a,b)
  normalize(v) faceforward(n,i,reference) reflect(i,n) refract(i,n,eta) matrixCompMult(a,b) outerProduct(column,row)
  transpose(m) determinant(m) inverse(m) lessThan(a,b) lessThanEqual(a,b) greaterThan(a,b) greaterThanEqual(a,b)
  equal(a,b) notEqual(a,b) any(v) all(v) not(v) dFdx(p) dFdy(p) fwidth(p)`).map((call) => ({
  name: call.slice(0, call.indexOf('(')),
  parameters: call.slice(call.indexOf('(')).replaceAll(',', ', '),
}));

export interface Input {
  name: string;
  type: string;
  meaning: Translated<string>;
}

const inputs = (rows: [type: string, name: string, en: string, fr: string][]): Input[] =>
  rows.map(([type, name, en, fr]) => ({ type, name, meaning: { en, fr } }));

export const BLOCK_FIELDS = inputs([
  ['vec2', 'pos', 'From the block’s centre, in cells, y up', 'Depuis le centre du bloc, en cases, y vers le haut'],
  ['float', 'edge', 'Distance to the outline, negative inside', 'Distance au contour, négative à l’intérieur'],
  ['float', 'pixel', 'The size of a screen pixel, in cells', 'La taille d’un pixel de l’écran, en cases'],
  ['vec3', 'color', 'The piece’s colour', 'La couleur de la pièce'],
  ['float', 'label', 'Coverage of the letters, 0 to 1', 'Couverture des lettres, de 0 à 1'],
  ['float', 'labelEdge', 'Distance to the letters, negative inside', 'Distance aux lettres, négative à l’intérieur'],
  ['int', 'state', 'FALLING, LOCKED, GHOST or PREVIEW', 'FALLING, LOCKED, GHOST ou PREVIEW'],
  ['float', 'age', 'Seconds in that state', 'Secondes passées dans cet état'],
  ['vec2', 'cell', 'Column and row on the board', 'Colonne et ligne sur le plateau'],
]);

const SHARED = inputs([
  ['float', 'iTime', 'Seconds', 'Secondes'],
  ['float', 'iLoopTime', 'iTime, back at 0 every 1000 s', 'iTime, remis à 0 toutes les 1000 s'],
  ['float', 'iTimeDelta', 'Seconds since the last frame', 'Secondes depuis la dernière image'],
  ['int', 'iFrame', 'The frame’s number', 'Le numéro de l’image'],
  ['float', 'iFrameRate', 'Frames a second', 'Images par seconde'],
  ['vec3', 'iResolution', 'The picture’s size, in pixels', 'La taille de l’image, en pixels'],
  ['vec4', 'iMouse', 'xy: the drag, zw: the click', 'xy\u00a0: le glissement, zw\u00a0: le clic'],
  ['vec4', 'iDate', 'Year, month from 0, day, seconds', 'Année, mois dès 0, jour, secondes'],
  ['float', 'iLevel', 'The game’s level', 'Le niveau de la partie'],
  ['float', 'iStackHeight', '0 for an empty well, 1 for a full one', '0 pour un puits vide, 1 pour un puits plein'],
  [
    'vec2',
    'iLastClear',
    'The last clear: lines, seconds since',
    'Les dernières lignes\u00a0: nombre, secondes écoulées',
  ],
  ['vec4', 'gl_FragCoord', 'The pixel, from the bottom left', 'Le pixel, depuis le coin en bas à gauche'],
]);

export const INPUTS: Record<Layer, Input[]> = {
  backdrop: SHARED,
  block: SHARED.concat(
    inputs([
      ['float', 'iHalo', 'The value of #pragma halo', 'La valeur de #pragma halo'],
      ['int', 'FALLING', 'The piece in play', 'La pièce en jeu'],
      ['int', 'LOCKED', 'A block of the stack', 'Un bloc de la pile'],
      ['int', 'GHOST', 'Where the piece will land', 'Là où la pièce va se poser'],
      ['int', 'PREVIEW', 'A next or held piece', 'Une pièce à venir ou en réserve'],
    ]),
  ),
};

const TUNABLES = inputs([
  [
    '#pragma parameter',
    'ID "Text" 0.5 0.0 1.0 0.1',
    'A slider: initial, min, max, step',
    'Un curseur\u00a0: valeur, min, max, pas',
  ],
  ['#pragma color', 'ID "Text" #ff40c0', 'A colour picker, read as a vec3', 'Un choix de couleur, lu comme un vec3'],
]);

export const PRAGMAS: Record<Layer, Input[]> = {
  backdrop: TUNABLES,
  block: TUNABLES.concat(
    inputs([
      ['#pragma halo', '0.4', 'How far it draws beyond the block, in cells', 'Sa portée au-delà du bloc, en cases'],
      [
        '#pragma',
        'skip_covered_halo',
        'Faster: no halo over a neighbour',
        'Plus rapide\u00a0: pas de halo sur un voisin',
      ],
      [
        '#pragma bake_small',
        '0.22',
        'Faster: tiny blocks are shaded once, up to this age',
        'Plus rapide\u00a0: les blocs minuscules sont précalculés, jusqu’à cet âge',
      ],
    ]),
  ),
};
