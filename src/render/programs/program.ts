import { GlProgram, Shader, type WebGLRenderer } from 'pixi.js';
import type { ProgramSource } from '../../shader/assemble.ts';

/** The caches in which Pixi keeps every program for the renderer's life. */
export interface ProgramCaches {
  _programDataHash: Record<number, { program: WebGLProgram } | undefined>;
  _shaderSyncFunctions: Record<number, unknown>;
}

/** Under `npm start` only: every shader that is alive, and the new text of each stage file that has been saved. */
export const hotPrograms = import.meta.hot && {
  live: new Map<Shader, ProgramSource>(),
  edits: new Map<string, string>(),
  edited({ vertex, fragment }: ProgramSource, edits: ReadonlyMap<string, string>): ProgramSource {
    const edit = (text: string): string => [...edits].reduce((all, [old, now]) => all.replace(old, () => now), text);
    return { vertex: edit(vertex), fragment: edit(fragment) };
  },
};

/** Pixi rewrites the text that it is given, and keeps it for ever as a key. So it is given none until after. */
function createProgram(source: ProgramSource): GlProgram {
  const program = new GlProgram({ vertex: '', fragment: '#version 300 es' });
  return Object.assign(program, hotPrograms?.edited(source, hotPrograms.edits) ?? source);
}

/** Pixi never deletes a GL program (pixijs/pixijs#12213), so each recompile would leak one. */
function freeProgram(renderer: WebGLRenderer, { _key: key }: GlProgram): void {
  const caches = renderer.shader as unknown as ProgramCaches;
  const linked = caches._programDataHash[key];
  if (linked) {
    // A program that is still current is only marked for deletion.
    renderer.gl.useProgram(null);
    renderer.shader.resetState();
    renderer.gl.deleteProgram(linked.program);
  }
  delete caches._programDataHash[key];
  delete caches._shaderSyncFunctions[key];
}

export function createShader(source: ProgramSource, resources: Record<string, unknown>): Shader {
  const shader = new Shader({ glProgram: createProgram(source), resources });
  hotPrograms?.live.set(shader, source);
  return shader;
}

/** Makes its program the current one, so that uniforms which Pixi knows nothing of can be set. */
export function locationsOf(
  renderer: WebGLRenderer,
  shader: Shader,
): Record<string, { location: WebGLUniformLocation }> {
  renderer.shader.bind(shader, true);
  return renderer.shader._getProgramData(shader.glProgram).uniformData;
}

export function replaceProgram(renderer: WebGLRenderer, shader: Shader, source: ProgramSource): void {
  freeProgram(renderer, shader.glProgram);
  shader.glProgram = createProgram(source);
}

export function freeShader(renderer: WebGLRenderer, shader: Shader): void {
  freeProgram(renderer, shader.glProgram);
  hotPrograms?.live.delete(shader);
  shader.destroy(true);
}
