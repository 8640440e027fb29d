import { HEIGHT_PX, WIDTH_PX } from '../plan.ts';

export function createCanvas(width = WIDTH_PX, height = HEIGHT_PX): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function granted<T>(context: T | null): T {
  if (!context) throw new Error('the browser refused another graphics context');
  return context;
}

/** With the attributes of the game's own context: no contender pays for buffers that it does not use. */
export function createGl(alpha = false): WebGL2RenderingContext {
  const attributes = { alpha, antialias: false, depth: false, stencil: false, powerPreference: 'high-performance' };
  return granted(createCanvas().getContext('webgl2', attributes as WebGLContextAttributes));
}

export function releaseGl(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}
