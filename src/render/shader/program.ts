import { GlProgram, Shader, type WebGLRenderer } from 'pixi.js';
import type { ProgramSource } from './assemble.ts';

/** The caches in which Pixi keeps every program for the renderer's life. */
interface ProgramCaches {
  _programDataHash: Record<number, { program: WebGLProgram } | undefined>;
  _shaderSyncFunctions: Record<number, unknown>;
}

/** Pixi rewrites the text that it is given, and keeps it for ever as a key. So it is given none until after. */
export function createProgram(source: ProgramSource): GlProgram {
  return Object.assign(new GlProgram({ vertex: '', fragment: '#version 300 es' }), source);
}

export function createShader(source: ProgramSource, resources: Record<string, unknown>): Shader {
  return new Shader({ glProgram: createProgram(source), resources });
}

/** Pixi never deletes a GL program (pixijs/pixijs#12213), so each recompile would leak one. */
export function freeShader(renderer: WebGLRenderer, shader: Shader): void {
  const caches = renderer.shader as unknown as ProgramCaches;
  const key = shader.glProgram._key;
  const linked = caches._programDataHash[key];
  if (linked) {
    // A program that is still current is only marked for deletion.
    renderer.gl.useProgram(null);
    renderer.shader.resetState();
    renderer.gl.deleteProgram(linked.program);
  }
  delete caches._programDataHash[key];
  delete caches._shaderSyncFunctions[key];
  shader.destroy(true);
}
