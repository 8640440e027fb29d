import type { Stage } from '../stage.ts';
import { blankTexels, type LiveChannel, updateTexels } from './texels.ts';

const WIDTH = 512;
/** The wave's value where there is no sound. */
const SILENCE = 128;

/** As Shadertoy's: the lowest quarter of the spectrum in the first row, and the wave in the second. */
export function audioChannel(stage: Stage): LiveChannel {
  const texels = blankTexels(WIDTH, 2, 1);
  const next = texels.data.fill(SILENCE, WIDTH).slice();
  const [spectrum, wave] = [next.subarray(0, WIDTH), next.subarray(WIDTH)];
  let tap: { output: AudioNode; analyser: AnalyserNode } | null = null;
  let frameTicks = Number.NaN;
  let revision = 0;

  return {
    texels,
    refresh() {
      // Each read smooths the spectrum further, so a frame has only one.
      if (frameTicks === stage.uniforms.uniforms.jfso_nowTicks) return revision;
      frameTicks = stage.uniforms.uniforms.jfso_nowTicks;
      const output = stage.soundOutput?.();
      if (!output) return revision;
      tap ??= { output, analyser: output.connect(output.context.createAnalyser()) as AnalyserNode };
      tap.analyser.getByteFrequencyData(spectrum);
      tap.analyser.getByteTimeDomainData(wave);
      return updateTexels(texels, next) ? ++revision : revision;
    },
    stop: () => tap?.output.disconnect(tap.analyser),
  };
}
