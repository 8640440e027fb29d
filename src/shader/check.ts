import { assembleBackdrop, assembleBlockShader, type ProgramSource } from './assemble.ts';
import { type Guarded, guardLoops, guardPrelude, MAX_TURNS } from './loop-guard.ts';
import { MAX_SOURCE_CHARS, openCommentLine, tokensOf, withUnixLines } from './plain-glsl.ts';
import { mistypedPragmas } from './pragma-typos.ts';
import { type Layer, OWN_PREFIX, type Prepared, prepare, UNIFORM_NAMES } from './prepare.ts';
import { isBlocking, type Problem, problem, problemsInLog } from './problems.ts';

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
export interface Checked<L extends Link = Link> extends Prepared {
  guarded: Guarded;
  /** The text that was linked, without the host's. */
  glsl: string;
  link: L;
}

function unsetUniforms({ uniforms }: Link, { code, pragmas }: Prepared): Problem[] {
  const known = new Set([...UNIFORM_NAMES, ...pragmas.tunables.map(({ id }) => id)]);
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

/** Takes any text, and never throws. Nothing is `checked` after an error, or if the linker fails with no log. */
export async function checkShader<L extends Link>(
  linkProgram: (source: ProgramSource) => Promise<L>,
  layer: Layer,
  source: string,
): Promise<{ checked?: Checked<L>; problems: Problem[] }> {
  if (source.length > MAX_SOURCE_CHARS) return { problems: [problem('error', 'size')] };
  const prepared = prepare(layer, source);
  const { prelude, code, pragmas } = prepared;
  const faults = pragmas.faults.map(({ name, line }) => problem('error', name, line));
  if (faults.length > 0) return { problems: faults };

  const assemble = layer === 'block' ? assembleBlockShader : assembleBackdrop;
  const guarded = guardLoops(code);
  const isGuarded = guarded.loops.length > 0 && !guarded.unfollowed;
  const bare = `${prelude}#line 1\n${code}`;
  let glsl = isGuarded ? `${prelude}${guardPrelude(guarded, String(MAX_TURNS))}#line 1\n${guarded.code}` : bare;
  let link = await linkProgram(assemble(glsl, pragmas));
  if (!link.isLinked && isGuarded) {
    // Errors must be about the author's own text. If that has none, the guard has misread a macro.
    glsl = bare;
    link.free();
    link = await linkProgram(assemble(glsl, pragmas));
    guarded.unfollowed = guarded.loops[0];
  }

  const lineCount = withUnixLines(source).trimEnd().split('\n').length;
  const problems = [
    ...mistypedPragmas(source),
    ...withOpenComment(problemsInLog(link.log, lineCount), source),
    ...unsetUniforms(link, prepared),
  ];
  if (link.isLinked && !problems.some(isBlocking)) return { checked: { ...prepared, guarded, glsl, link }, problems };
  link.free();
  return { problems };
}
