import { TextureSource, type WebGLRenderer } from 'pixi.js';

/** A texture to draw on. A lost context empties it. */
export interface Target {
  readonly texture: TextureSource;
  resize(widthPx: number, heightPx: number): void;
  /** Draws go to the whole of it, until another is bound. */
  bind(): void;
  dispose(): void;
}

export function bindCanvas({ gl, canvas }: WebGLRenderer): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, canvas.width, canvas.height);
}

export function clearTarget({ gl }: WebGLRenderer): void {
  gl.clear(gl.COLOR_BUFFER_BIT);
}

/** Pixi's own render targets come with its scene graph, whose bookkeeping makes garbage in every frame. */
export function createTarget(renderer: WebGLRenderer, scaleMode: 'nearest' | 'linear' = 'linear'): Target {
  const { gl } = renderer;
  const texture = new TextureSource({ format: 'rgba8unorm', scaleMode });
  let framebuffer: WebGLFramebuffer | null = null;
  let attached: WebGLTexture | null = null;
  return {
    texture,
    resize: (widthPx, heightPx) => texture.resize(widthPx, heightPx, 1),
    bind() {
      // After a lost context, Pixi makes a new texture, and the old framebuffer is gone too.
      const current = renderer.texture.getGlSource(texture).texture;
      if (current !== attached) framebuffer = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      if (current !== attached)
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, current, 0);
      attached = current;
      gl.viewport(0, 0, texture.pixelWidth, texture.pixelHeight);
    },
    dispose() {
      gl.deleteFramebuffer(framebuffer);
      texture.destroy();
    },
  };
}

/** Runs `draw` on a square of zeros. Given `pixels`, it waits for the GPU, and reads them bottom row first. */
export function drawOffScreen(renderer: WebGLRenderer, sidePx: number, draw: () => void, pixels?: Uint8Array): void {
  const { gl } = renderer;
  const target = createTarget(renderer);
  target.resize(sidePx, sidePx);
  target.bind();
  draw();
  if (pixels) gl.readPixels(0, 0, sidePx, sidePx, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  target.dispose();
}
