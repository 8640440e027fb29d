import type { Context } from '../contenders/contender.ts';
import { isGl } from './pixels.ts';

const NS_PER_MS = 1e6;

export interface GpuTimer {
  begin(): void;
  end(): void;
  /** The times that have come in since the last call. A browser gives none within the task that drew. */
  collectMs(): number[];
}

/** Null where the browser has no timer queries. */
export function createGpuTimer(gl: Context): GpuTimer | null {
  if (!isGl(gl)) return null;
  const extension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  if (!extension) return null;
  let pending: WebGLQuery[] = [];
  return {
    begin() {
      const query = gl.createQuery();
      pending.push(query);
      gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    },
    end: () => gl.endQuery(extension.TIME_ELAPSED_EXT),
    collectMs() {
      const ready = pending.filter((query) => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE));
      const timesMs = ready.map((query) => gl.getQueryParameter(query, gl.QUERY_RESULT) / NS_PER_MS);
      for (const query of pending) gl.deleteQuery(query);
      pending = [];
      return gl.getParameter(extension.GPU_DISJOINT_EXT) ? [] : timesMs;
    },
  };
}
