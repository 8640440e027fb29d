import { assembleBackdrop, assembleBlockShader, type ProgramSource } from './assemble.ts';
import { CHANNEL_UNIFORMS, IMAGE_HOST, type PassHost } from './channels.ts';
import { type InlinedSize, inlinedSizeOf } from './inlined-size.ts';
import type { Layer } from './layers.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { type Guarded, guardLoops } from './loop-guard.ts';
import { MAX_SOURCE_CHARS, openCommentLine, tokensOf, withUnixLines } from './plain-glsl.ts';
import { mistypedPragmas } from './pragma-typos.ts';
import type { Pragmas } from './pragmas.ts';
import { OWN_PREFIX, type Prepared, prepare, UNIFORM_NAMES } from './prepare.ts';
import { type Expanded, expandMacros, textOf } from './preprocess.ts';
import { PROBE_TUNABLES, probePrelude } from './probe-host.ts';
import { isBlocking, type Problem, problem, problemsInLog } from './problems.ts';
import { unrolledSizeOf } from './unrolled-size.ts';

/** Even with no loop, a shader larger than this may be too slow on software GL, so it is timed first. */
const UNPROBED_SIZE = 4000;
/** For a loop whose size is not known. */
const USUAL_TURN_SIZE = 100;
/** Stands for the host's call, which a macro may turn into anything. */
const ENTRIES = {
  block: '\nvoid jfso_entry() { shade(b); }',
  image: '\nvoid jfso_entry() { mainImage(color, at); }',
  cube: '\nvoid jfso_entry() { mainCubemap(color, at, origin, ray); }',
};

/** What a GLSL compiler made of a program's text. */
export interface Link {
  isLinked: boolean;
  log: string;
  /** The uniforms that the program really reads. A resource is a texture, or a member of a uniform block. */
  uniforms: { name: string; isResource: boolean }[];
  /** Deletes the program. */
  free(): void;
}

/** A user's shader that links. Whoever gets one frees its `link`, or draws with it. */
export interface Checked<L extends Link = Link> extends Prepared, Linked<L> {
  /** With every macro expanded and every call inlined, in tokens. */
  size: number;
}

interface Linked<L extends Link> extends Pick<Prepared, 'pragmas'> {
  guarded: Guarded;
  /** Whether the program has the guard and the probe in it. */
  isProbed: boolean;
  /** The text that was linked, without the host's. */
  glsl: string;
  link: L;
}

function unsetUniforms({ uniforms }: Link, { code, pragmas }: Prepared): Problem[] {
  const known = new Set([...UNIFORM_NAMES, ...CHANNEL_UNIFORMS, ...pragmas.tunables.map(({ id }) => id)]);
  const unset = new Map(uniforms.filter(({ name }) => !known.has(name)).map((one) => [one.name, one.isResource]));
  // Those that the author's text does not name are the host's.
  return tokensOf(code).flatMap(({ text, line }) => {
    const isResource = unset.get(text);
    if (!unset.delete(text)) return [];
    const name = text.replace(OWN_PREFIX, '');
    return isResource ? problem('error', 'texture', line, name) : problem('warning', 'unfed', line, name);
  });
}

/** A comment that is never closed hides the rest of the text, and so is the cause of whatever is missing. */
function withOpenComment(problems: readonly Problem[], source: string): readonly Problem[] {
  const line = openCommentLine(source);
  if (line === null) return problems;
  const earlier = problems.filter((one) => one.kind !== 'unfinished' && one.line !== null && one.line < line);
  return [problem(problems.some(isBlocking) ? 'error' : 'warning', 'comment', line), ...earlier];
}

/** Links the shader with its loops guarded. Only a faulty text, or loops that macros hide, take a second link. */
async function linkGuarded<L extends Link>(
  linkProgram: (source: ProgramSource) => Promise<L>,
  assemble: (glsl: string, pragmas: Pragmas) => ProgramSource,
  prepared: Prepared,
  expansion: { tokens: Expanded[]; size: InlinedSize } | null,
): Promise<Linked<L>> {
  const { prelude, code } = prepared;

  async function linkBare(guarded: Guarded): Promise<Linked<L>> {
    const { pragmas } = prepared;
    const glsl = `${prelude}#line 1\n${code}`;
    return { guarded, isProbed: false, glsl, pragmas, link: await linkProgram(assemble(glsl, pragmas)) };
  }

  async function linkProbed(guarded: Guarded, size?: InlinedSize): Promise<Linked<L> | null> {
    if (guarded.unfollowed) return null;
    const pragmas = { ...prepared.pragmas, tunables: [...prepared.pragmas.tunables, ...PROBE_TUNABLES] };
    const turnSizes = guarded.loops.map((line) => size?.turns.get(line) || USUAL_TURN_SIZE);
    const glsl = `${probePrelude(turnSizes)}${prelude}#line 1\n${guarded.code}`;
    const link = await linkProgram(assemble(glsl, pragmas));
    if (link.isLinked) return { guarded, isProbed: true, glsl, pragmas, link };
    link.free();
    return null;
  }

  // The guard can double a frame's time, so short fixed loops go without. The driver may take another `#if` than we do.
  const unrolledSize = expansion && !/#\s*if/.test(code) ? unrolledSizeOf(expansion.tokens) : Infinity;
  const isBounded = unrolledSize <= DEFAULT_LIMITS.size;
  const guarded = isBounded ? { code, loops: [], unfollowed: null } : guardLoops(code);
  const firstLoop = guarded.unfollowed ?? guarded.loops[0] ?? null;
  const pixelSize = isBounded ? unrolledSize : (expansion?.size.total ?? Infinity);
  if (firstLoop === null && pixelSize <= UNPROBED_SIZE) return linkBare(guarded);
  const probed = await linkProbed(guarded, expansion?.size);
  if (probed) return probed;

  // Errors must be about the author's own text. If that has none, a macro has misled the guard.
  const bare = await linkBare({ ...guarded, unfollowed: firstLoop });
  if (!bare.link.isLinked || !expansion) return bare;
  const lineCount = code.split('\n').length;
  const plain = textOf(expansion.tokens.filter(({ usedOn }) => usedOn <= lineCount));
  const expanded = await linkProbed(guardLoops(plain), inlinedSizeOf(tokensOf(plain)));
  if (expanded) bare.link.free();
  return expanded ?? bare;
}

/** Takes any text of one pass, and never throws. Nothing is `checked` after an error, or if the linker fails with no log. */
export async function checkShader<L extends Link>(
  linkProgram: (source: ProgramSource) => Promise<L>,
  layer: Layer,
  source: string,
  maxSize = DEFAULT_LIMITS.size,
  host: PassHost = IMAGE_HOST,
): Promise<{ checked?: Checked<L>; problems: Problem[] }> {
  if (source.length > MAX_SOURCE_CHARS) return { problems: [problem('error', 'size')] };
  const prepared = prepare(layer, source, host);
  // Release 1.0.0 ignored `#pragma bake`, so a bad one must not stop a shader.
  const faults = prepared.pragmas.faults.map(({ name, line }) =>
    problem(name === 'bake' ? 'warning' : 'error', name, line),
  );
  if (faults.some(isBlocking)) return { problems: faults };

  const entry = layer === 'block' ? ENTRIES.block : host.output === 'cube' ? ENTRIES.cube : ENTRIES.image;
  const tokens = expandMacros(prepared.prelude, prepared.code + entry);
  const expansion = tokens && { tokens, size: inlinedSizeOf(tokens) };
  const size = expansion?.size.total ?? Infinity;
  const lineCount = withUnixLines(source).trimEnd().split('\n').length;
  if (size > maxSize) {
    const line = expansion?.size.lineOver(maxSize) ?? null;
    return { problems: [problem('hold', 'large', line && line <= lineCount ? line : null)] };
  }

  const assemble = (glsl: string, pragmas: Pragmas): ProgramSource =>
    layer === 'block' ? assembleBlockShader(glsl, pragmas) : assembleBackdrop(glsl, pragmas, host);
  const linked = await linkGuarded(linkProgram, assemble, prepared, expansion);
  const { link } = linked;
  // Firefox passes on the driver's own warnings, which are no reason to refuse a program that has linked.
  const log = link.isLinked ? (link.log.match(/^WARNING: .*/gm) ?? []).join('\n') : link.log;
  const problems = [
    ...faults,
    ...mistypedPragmas(source),
    ...withOpenComment(problemsInLog(log, lineCount), source),
    ...unsetUniforms(link, prepared),
  ];
  if (link.isLinked && !problems.some(isBlocking)) return { checked: { ...prepared, ...linked, size }, problems };
  link.free();
  return { problems };
}
