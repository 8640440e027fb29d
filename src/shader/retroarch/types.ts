// A type is its name in GLSL, with `[]` after an array's. It is '' where it is not known.

type Scalar = 'bool' | 'int' | 'uint' | 'float';

const PREFIXES: Record<Scalar, string> = { bool: 'b', int: 'i', uint: 'u', float: '' };
/** Desktop GLSL turns each of these into any later one, unasked. */
const WIDENING = ['int', 'uint', 'float'];

export const BASIC_TYPE = /^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler(2D|3D|Cube)\w*)$/;

const FLOAT_FUNCTIONS = `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2
  log2 sqrt inversesqrt floor ceil fract trunc round roundEven mod modf mix step smoothstep length distance dot cross
  normalize reflect refract faceforward dFdx dFdy fwidth isnan isinf matrixCompMult outerProduct transpose determinant
  inverse`.split(/\s+/);
const NUMBER_FUNCTIONS = 'abs sign min max clamp'.split(' ');
const COMPARISONS = 'lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual'.split(' ');
const BUILT_INS = new Set([...FLOAT_FUNCTIONS, ...NUMBER_FUNCTIONS, ...COMPARISONS, 'any', 'all', 'not']);

/** Whether a call of it with constants is a constant. */
export const isPureBuiltIn = (name: string): boolean => BUILT_INS.has(name);

export function scalarOf(type: string): Scalar | undefined {
  const prefix = /^([biu]?)(?:vec|mat)[\dx]+$/.exec(type)?.[1];
  return (Object.keys(PREFIXES) as Scalar[]).find((scalar) => scalar === type || PREFIXES[scalar] === prefix);
}

const lengthOf = (type: string): number => Number(/vec(\d)$/.exec(type)?.[1] ?? 1);

export function vectorOf(scalar: Scalar | undefined, length: number): string {
  return !scalar ? '' : length > 1 ? `${PREFIXES[scalar]}vec${length}` : scalar;
}

/** What `type` becomes beside a value of type `other`. */
export function widened(type: string, other: string): string {
  const [from, to] = [scalarOf(type), scalarOf(other)];
  const rank = WIDENING.indexOf(from ?? '');
  return rank >= 0 && rank < WIDENING.indexOf(to ?? '') ? vectorOf(to, lengthOf(type)) : type;
}

export function elementOf(type: string): string {
  if (type.endsWith('[]')) return type.slice(0, -2);
  return type.startsWith('mat') ? `vec${type.at(-1)}` : (scalarOf(type) ?? '');
}

/** Of `a + b` and its like, once both have the same scalar. */
export function resultOf(a: string, b: string): string {
  if (!a || !b) return '';
  if (a.startsWith('mat') && b.startsWith('vec')) return elementOf(a);
  if (a.startsWith('vec') && b.startsWith('mat')) return `vec${b[3]}`;
  return scalarOf(a) === a ? b : a;
}

export function typeOfNumber(text: string): string {
  if (/u$/i.test(text)) return 'uint';
  return /^(0x\w+|\d+)$/i.test(text) ? 'int' : 'float';
}

export interface Signature {
  parameters: string[];
  returns: string;
}

/** The overload of a built-in function that desktop GLSL would choose for these arguments. */
export function builtInSignature(name: string, given: readonly string[]): Signature {
  const floats = given.map((type) => widened(type, 'float'));
  if (name === 'textureSize') return { parameters: [], returns: 'ivec2' };
  if (/^texture(Lod|Grad|Proj)?$/.test(name)) return { parameters: floats, returns: 'vec4' };
  if (/^tex(ture|el)/.test(name)) return { parameters: [], returns: 'vec4' };
  if (!BUILT_INS.has(name)) return { parameters: [], returns: '' };
  const parameters = FLOAT_FUNCTIONS.includes(name) ? floats : given.map((type) => given.reduce(widened, type));
  const [first = ''] = parameters;
  if (/^(length|distance|dot|determinant)$/.test(name)) return { parameters, returns: 'float' };
  if (name === 'any' || name === 'all') return { parameters, returns: 'bool' };
  if (COMPARISONS.includes(name) || /^is/.test(name)) return { parameters, returns: vectorOf('bool', lengthOf(first)) };
  return { parameters, returns: name.endsWith('step') ? (parameters.at(-1) ?? '') : first };
}
