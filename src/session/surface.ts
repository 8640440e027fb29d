import { listenTo } from '../input/listen.ts';
import { EVERY_FRAME } from '../render/passes/backdrop.ts';
import type { Stage } from '../render/stage.ts';

/** Below this many canvas pixels to a CSS pixel, labels stop being legible. */
const LEAST_DENSITY = 0.75;

export interface Size {
  widthPx: number;
  heightPx: number;
  /** Canvas pixels to a CSS pixel. */
  density: number;
}

export interface Surface {
  readonly size: Readonly<Size>;
  /** Call before drawing. Resizes the canvas if it must, and returns whether it did. */
  fit(resolution: number): boolean;
  stop(): void;
}

function fixedSurface({ width, height }: HTMLCanvasElement): Surface {
  let fits = 0;
  return { size: { widthPx: width, heightPx: height, density: 1 }, fit: () => fits++ === 0, stop() {} };
}

/** Puts the stage's canvas in `host`, where it follows the host's size and the screen's pixel ratio. */
export function attachStage(stage: Stage, host: HTMLElement): Surface {
  if (stage.isClip) return fixedSurface(stage.canvas);
  const { canvas, gl } = stage;
  const size: Size = { widthPx: 0, heightPx: 0, density: 1 };
  let css = { width: host.clientWidth, height: host.clientHeight };
  let fitted = { css, ratio: 0, resolution: 0 };
  const largestPx = gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) ?? 4096;

  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === css.width && contentRect.height === css.height) return;
    css = { width: contentRect.width, height: contentRect.height };
  });
  host.classList.add('stage');
  host.prepend(canvas);
  observer.observe(host);
  // A browser may drop the pixels of a page that it has put away.
  const stopListening = listenTo(window, { pageshow: stage.invalidate });

  return {
    size,
    fit(resolution) {
      // No event reliably tells of a new pixel ratio, and reading it is cheap.
      const ratio = devicePixelRatio;
      if (fitted.css === css && fitted.ratio === ratio && fitted.resolution === resolution) return false;
      fitted = { css, ratio, resolution };
      const wanted = Math.max(ratio * resolution, Math.min(ratio, LEAST_DENSITY));
      size.density = Math.min(wanted, largestPx / Math.max(css.width, css.height, 1));
      size.widthPx = Math.max(1, Math.round(css.width * size.density));
      size.heightPx = Math.max(1, Math.round(css.height * size.density));
      stage.resize(size.widthPx, size.heightPx);
      return true;
    },
    stop() {
      observer.disconnect();
      stopListening();
      stage.backdrop.setRate(EVERY_FRAME);
      canvas.remove();
    },
  };
}
