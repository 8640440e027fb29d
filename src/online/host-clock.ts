import type { Heartbeat } from './frames.ts';

const SAMPLES = 16;

/** Estimates the host's clock from heartbeats. The quickest recent round trip is the one least skewed by queues. */
export function createHostClock() {
  const samples: { tripMs: number; offsetMs: number }[] = [];
  let lastGapMs = 0;
  let offsetMs = 0;
  return {
    /** The host's clock less ours. */
    offsetMs: () => offsetMs,
    hear({ hostMs, lastTripMs }: Pick<Heartbeat, 'hostMs' | 'lastTripMs'>, localMs: number): void {
      if (lastTripMs !== null) samples.push({ tripMs: lastTripMs, offsetMs: lastGapMs + lastTripMs / 2 });
      if (samples.length > SAMPLES) samples.shift();
      lastGapMs = hostMs - localMs;
      const quickest = Math.min(...samples.map(({ tripMs }) => tripMs));
      // A heartbeat cannot arrive before it was sent. That corrects at once for a machine that has slept.
      offsetMs = Math.max(lastGapMs, samples.find(({ tripMs }) => tripMs === quickest)?.offsetMs ?? lastGapMs);
    },
  };
}
