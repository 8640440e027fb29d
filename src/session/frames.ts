/** `nowMs` is the frame's time, on the clock of `performance.now()`. */
export type FrameListener = (nowMs: number) => void;

/** The page's one frame loop, at the display's own rate. */
export interface Frames {
  /** Listeners run in the order added. Returns the way to stop. */
  add(listener: FrameListener): () => void;
  stop(): void;
}

/** A listener that throws is reported, and neither stops the loop nor keeps the others from their frame. */
export function startFrames(onError: (error: unknown) => void): Frames {
  let listeners: FrameListener[] = [];
  let request = requestAnimationFrame(frame);

  function frame(nowMs: number): void {
    request = requestAnimationFrame(frame);
    const current = listeners;
    for (let i = 0; i < current.length; i++) {
      try {
        current[i](nowMs);
      } catch (error) {
        onError(error);
      }
    }
  }

  return {
    add(listener) {
      listeners = [...listeners, listener];
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    stop: () => cancelAnimationFrame(request),
  };
}
