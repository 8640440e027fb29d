import type { CanvasSize } from '../plan.ts';

/** A contender that redraws only a part of its canvas needs the rest preserved. */
export type CanvasOptions = CanvasSize & Pick<WebGLContextAttributes, 'preserveDrawingBuffer'>;

export function createCanvas({ widthPx, heightPx }: CanvasSize): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: widthPx, height: heightPx });
}

export function granted<T>(context: T | null): T {
  if (!context) throw new Error('the browser refused another graphics context');
  return context;
}

/** With the attributes of the game's own context: no contender pays for buffers that it does not use. */
export function createGl(size: CanvasOptions, extra: WebGLContextAttributes = {}): WebGL2RenderingContext {
  const { preserveDrawingBuffer = false } = size;
  const attributes = {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: false,
    powerPreference: 'high-performance',
  };
  return granted(
    createCanvas(size).getContext('webgl2', {
      ...attributes,
      preserveDrawingBuffer,
      ...extra,
    } as WebGLContextAttributes),
  );
}

export function releaseGl(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}
