const PIXEL = new Uint8Array(4);

/** `gl.finish()` does not wait in Chromium. Reading a pixel does. */
export function waitForGpu(gl: WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, PIXEL);
}
