import border from '../../../shaders/stage/retroarch-border.glsl?raw';
import type { ProgramSource } from '../assemble.ts';
import { inlinedSizeOf } from '../inlined-size.ts';
import { MAX_TURNS } from '../limits.ts';
import { guardLoops } from '../loop-guard.ts';
import { plainGlsl, tokensOf } from '../plain-glsl.ts';
import { OWN_PREFIX } from '../prepare.ts';
import { expandMacros, textOf } from '../preprocess.ts';
import { PROBE_TUNABLES, probePrelude } from '../probe-host.ts';
import { withBorders } from './borders.ts';
import { mend } from './mend.ts';

/** One pass's file as a GLSL ES 3.00 program, with its loops guarded. The compiler counts in the file's own lines. */
export interface Translated extends ProgramSource {
  /** Of the larger stage, in tokens, with every macro expanded and every call inlined. */
  size: number;
  isProbed: boolean;
  /** The line of a loop that the guard cannot count, if there is one. */
  unfollowed: number | null;
}

type StageName = 'VERTEX' | 'FRAGMENT';

/**
 * What a file is told that it is compiled for: GLSL ES 3.00, ES 1.00 and desktop GLSL. Many have a branch for each,
 * and not all of those work. Every branch becomes ES 3.00, as ES 1.00 allows no loop that the guard has counted.
 */
export const DIALECTS = ['', '#define __VERSION__ 100\n', '#undef GL_ES\n#define __VERSION__ 130\n'];

/** Even with no loop, a larger pass is timed first. */
const UNPROBED_SIZE = 4000;
const USUAL_TURN_SIZE = 100;
/** A pass has four vertices, so their loops need no more than a fixed bound. */
const VERTEX_TURNS = MAX_TURNS / 100;

const HEADER = '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;';
/** Names that older GLSL leaves free. */
const RESERVED = new Set(
  `sample filter input output active common partition resource patch smooth half fixed long short noise buffer shared
  this class template interface packed unsigned external namespace using cast union enum`.split(/\s+/),
);
const RENAMED = new Map(
  Object.entries({
    main: 'jfso_main',
    attribute: 'in',
    gl_FragColor: 'jfso_legacyColor',
    texture2D: 'texture',
    texture2DProj: 'textureProj',
    texture2DLod: 'textureLod',
    texture2DLodEXT: 'textureLod',
    texture2DGradEXT: 'textureGrad',
    // Precisions must agree between the stages, and desktop GLSL ignores them.
    lowp: '',
    mediump: '',
    highp: '',
    inline: '',
    static: '',
  }),
);
const NEEDLESS = /\bprecision\s+\w+\s+\w+\s*;|\blayout\s*\(\s*location[^()]*\)/g;

/** The name in the program of what the author calls `name`. */
export function programName(name: string): string {
  return RESERVED.has(name) || /^jfso|__|^_?webgl_/i.test(name) ? OWN_PREFIX + name.replaceAll('__', '_0_') : name;
}

function modernized(glsl: string, stage: StageName): string {
  const varying = stage === 'VERTEX' ? 'out' : 'in';
  return glsl
    .replace(/ *## */g, '')
    .replace(NEEDLESS, (text) => text.replace(/.+/g, ' '))
    .replace(/\bgl_FragData\s*\[\s*0\s*\]/g, 'gl_FragColor')
    .replace(/\b[A-Za-z_]\w*/g, (name) => (name === 'varying' ? varying : (RENAMED.get(name) ?? programName(name))));
}

function translateStage(plain: string, stage: StageName, dialect: string) {
  const tokens = expandMacros(`${dialect}#define ${stage} 1\n#define PARAMETER_UNIFORM 1\n`, plain);
  if (!tokens) return null;
  const { code, initializers, output } = mend(modernized(textOf(tokens), stage), stage === 'FRAGMENT');
  const calls = [...initializers, 'jfso_main'].map((name) => `${name}();`).join(' ');
  const size = inlinedSizeOf(tokensOf(`${code}\nvoid main() { ${calls} }`));
  const bare = withBorders(code);
  return { bare, guarded: guardLoops(bare), calls, output, size };
}

type TranslatedStage = NonNullable<ReturnType<typeof translateStage>>;

function vertexOf({ guarded, calls }: TranslatedStage): string {
  return [
    HEADER,
    border,
    'int jfso_turns = 0;',
    `#define jfso_turn(goesOn, run, line) (goesOn && ++jfso_turns < ${VERTEX_TURNS})`,
    '#line 1',
    guarded.code,
    `void main() { ${calls} }`,
  ].join('\n');
}

function fragmentOf({ bare, guarded, calls, output, size }: TranslatedStage, isProbed: boolean): string {
  const probe = [
    ...PROBE_TUNABLES.map(({ id }) => `uniform float ${id};`),
    'uniform vec2 jfso_resolution;\nvec4 jfso_fragCoord;\nvoid jfso_hostMain();\n#define iResolution jfso_resolution',
    probePrelude(guarded.loops.map((line) => size.turns.get(line) || USUAL_TURN_SIZE)),
    '#undef iResolution',
  ];
  return [
    HEADER,
    '#define JFSO_FRAGMENT\nout vec4 jfso_color;\nvec4 jfso_legacyColor;',
    border,
    ...(isProbed ? probe : []),
    '#line 1',
    isProbed ? guarded.code : bare,
    `void ${isProbed ? 'jfso_hostMain' : 'main'}() { ${calls} jfso_color = ${output ?? 'jfso_legacyColor'}; }`,
  ].join('\n');
}

/** Takes any text, and never throws. Null if its macros grow beyond all reason. */
export function translatePass(source: string, dialect: string): Translated | null {
  const plain = plainGlsl(source);
  const vertex = translateStage(plain, 'VERTEX', dialect);
  const fragment = translateStage(plain, 'FRAGMENT', dialect);
  if (!vertex || !fragment) return null;
  const isProbed = fragment.guarded.loops.length > 0 || fragment.size.total > UNPROBED_SIZE;
  return {
    vertex: vertexOf(vertex),
    fragment: fragmentOf(fragment, isProbed),
    size: Math.max(vertex.size.total, fragment.size.total),
    isProbed,
    unfollowed: vertex.guarded.unfollowed ?? fragment.guarded.unfollowed,
  };
}

/** A pass of ours, which is GLSL ES 3.00 already, and needs no guard. */
export function translateOwn(source: string): ProgramSource {
  return { vertex: `${HEADER}\n#define VERTEX\n${source}`, fragment: `${HEADER}\n${source}` };
}
