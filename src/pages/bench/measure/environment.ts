import { createGl, releaseGl } from '../contenders/canvas.ts';
import type { Context } from '../contenders/contender.ts';
import { CANVAS, type CanvasSize } from '../plan.ts';
import { type Environment, isSoftware } from '../results/report.ts';
import { isWebGpu } from './pixels.ts';

const TIMER_TICKS = 20;

/** The least step of `performance.now()`, which browsers coarsen. A shorter time cannot be told from 0. */
function timerStepMs(): number {
  let least = Infinity;
  for (let ticks = 0, last = performance.now(); ticks < TIMER_TICKS; ) {
    const now = performance.now();
    if (now === last) continue;
    least = Math.min(least, now - last);
    last = now;
    ticks++;
  }
  return Number(least.toPrecision(1));
}

export function readEnvironment({ widthPx, heightPx }: CanvasSize): Environment {
  const gl = createGl(CANVAS.least);
  const named = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  const renderer = String(gl.getParameter(named));
  releaseGl(gl);
  return {
    renderer,
    software: isSoftware(renderer),
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency,
    width: widthPx,
    height: heightPx,
    timerStepMs: timerStepMs(),
  };
}

export function webGpuAdapterOf(contexts: readonly Context[]): string | undefined {
  const adapter = contexts.find(isWebGpu)?.adapter;
  return adapter && [adapter.vendor, adapter.architecture, adapter.description].filter(Boolean).join(' ');
}
