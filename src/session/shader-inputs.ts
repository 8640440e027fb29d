import { listenTo } from '../input/listen.ts';
import type { Stage } from '../render/stage.ts';

const DATE_REFRESH_MS = 60_000;

export interface ShaderInputs {
  update(wallMs: number): void;
  stop(): void;
}

/** Keeps `iMouse` and `iDate` as Shadertoy does. */
export function startShaderInputs({ canvas, uniforms: { uniforms } }: Stage, host: HTMLElement): ShaderInputs {
  const { iDate, iMouse } = uniforms;
  const read = { atMs: -Infinity, secondsOfDay: 0 };
  let framesSinceClick = 0;

  function track({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    iMouse[0] = ((clientX - left) / width) * canvas.width;
    iMouse[1] = ((bottom - clientY) / height) * canvas.height;
  }

  function letGo(): void {
    iMouse[2] = -Math.abs(iMouse[2]);
  }

  return {
    update(wallMs) {
      // z is positive while the button is down, and w only in the frame of the click.
      if (framesSinceClick++ === 1) iMouse[3] = -Math.abs(iMouse[3]);
      if (wallMs - read.atMs > DATE_REFRESH_MS) {
        const date = new Date();
        iDate.set([date.getFullYear(), date.getMonth(), date.getDate()]);
        read.atMs = wallMs;
        read.secondsOfDay = (date.getTime() - date.setHours(0, 0, 0, 0)) / 1000;
      }
      iDate[3] = read.secondsOfDay + (wallMs - read.atMs) / 1000;
    },
    stop: listenTo(host, {
      pointerdown(event) {
        track(event);
        iMouse.copyWithin(2, 0, 2);
        framesSinceClick = 0;
      },
      pointermove(event) {
        if (event.buttons !== 0) track(event);
      },
      pointerup: letGo,
      pointercancel: letGo,
      pointerleave: letGo,
    }),
  };
}
