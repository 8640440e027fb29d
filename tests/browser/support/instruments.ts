// These run inside the page, before its own scripts.

/**
 * Replaces the frame loop's clock with `window.clock`, which a test steps by hand. An event's
 * timestamp is the virtual time at which it is first read.
 */
export function installClock() {
  let now = 1000;
  let nextId = 1;
  let callbacks = new Map();
  const stamps = new WeakMap();
  const realNow = performance.now.bind(performance);
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    callbacks.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });

  window.clock = {
    realNow,
    /** Time passes with no frame. */
    wait(ms) {
      now += ms;
    },
    /** One frame, `ms` after now. Undrawn, it runs all its code, but its draw calls stop short of the GPU. */
    frame(ms, isDrawn = true) {
      now += ms;
      const due = callbacks;
      callbacks = new Map();
      // The page draws only what changed, so after frames that never reached the GPU it must be told to draw all.
      if (isDrawn && window.gpu.hasMissed) dispatchEvent(new Event('pageshow'));
      window.gpu.hasMissed &&= !isDrawn;
      window.gpu.isMuted = !isDrawn;
      for (const callback of due.values()) callback(now);
      window.gpu.isMuted = false;
    },
    /** Frames for `ms`. Software GL is slow, so at most the last is drawn. */
    async run(ms, hertz = 60, drawsLast = true) {
      const frames = Math.max(1, Math.ceil((ms * hertz) / 1000 - 1e-9));
      const end = now + ms;
      for (let left = frames; left > 0; left--) {
        window.clock.frame((end - now) / left, drawsLast && left === 1);
        await null; // Lets the page's own promises, and so its renders, run between frames.
      }
    },
  };
}

/** `window.gpu` logs draw calls, counts uploads, and tracks the GL objects that are alive. */
export function installGpuSpy() {
  const gl = WebGL2RenderingContext.prototype;
  const gpu = { isMuted: false, hasMissed: false, draws: 0, lastCounts: [], uploads: 0, live: {}, contexts: [] };
  window.gpu = gpu;

  // What is drawn off screen may be kept for later frames, so it is not muted, but for the backdrop's strips.
  const offScreen = new WeakMap();
  function isDrawn(context) {
    if (!gpu.isMuted || (offScreen.get(context) && !context.isEnabled(context.SCISSOR_TEST))) return true;
    gpu.hasMissed = true;
    return false;
  }
  const { drawElements, clear, bindFramebuffer } = gl;
  gl.bindFramebuffer = function (target, framebuffer) {
    if (target !== this.READ_FRAMEBUFFER) offScreen.set(this, framebuffer !== null);
    bindFramebuffer.call(this, target, framebuffer);
  };
  gl.drawElements = function (mode, count, type, offset) {
    gpu.lastCounts[gpu.draws++ % 8] = count;
    if (isDrawn(this)) drawElements.call(this, mode, count, type, offset);
  };
  gl.clear = function (mask) {
    if (isDrawn(this)) clear.call(this, mask);
  };

  function after(owner, name, watch) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      watch(result, args);
      return result;
    };
  }
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced']) after(gl, name, () => gpu.draws++);
  for (const name of ['texImage2D', 'texSubImage2D', 'bufferData', 'bufferSubData'])
    after(gl, name, () => gpu.uploads++);
  for (const kind of [
    'Program',
    'Shader',
    'Texture',
    'Buffer',
    'VertexArray',
    'Framebuffer',
    'Renderbuffer',
    'Query',
  ]) {
    gpu.live[kind] = new Set();
    after(gl, `create${kind}`, (made) => gpu.live[kind].add(made));
    after(gl, `delete${kind}`, (_, [gone]) => gpu.live[kind].delete(gone));
  }
  after(HTMLCanvasElement.prototype, 'getContext', (context) => {
    if (context instanceof WebGL2RenderingContext && !gpu.contexts.some((ref) => ref.deref() === context)) {
      gpu.contexts.push(new WeakRef(context));
    }
  });
}
