import type { Limits } from '../../shader/limits.ts';
import { isBlocking, type Problem, problem } from '../../shader/problems.ts';
import { inSection, type RetroArchScreen } from '../../shader/retroarch/check.ts';
import type { Size } from '../../shader/retroarch/sizes.ts';
import type { Translated } from '../../shader/retroarch/translate.ts';
import { memoryProblem } from '../multipass/compile.ts';
import type { CompileOptions } from '../programs/compiled.ts';
import type { Runnable } from '../programs/fallback.ts';
import { createProbe, type ProbedPass, pictureSizeOf } from '../programs/probe.ts';
import type { ProbeSubject } from '../programs/probe-target.ts';
import type { Stage } from '../stage.ts';
import type { RetroArchPipeline } from './pipeline.ts';

/** Puts every pass under the guard, as one shader. */
export function guardChain(
  stage: Stage,
  { shaders }: RetroArchScreen,
  passes: readonly Translated[],
  pipeline: RetroArchPipeline,
  { isBudgeted = false, scale = () => 1 }: CompileOptions,
): Omit<Runnable, 'tune'> {
  const { gl } = stage;
  const maxSidePx: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  /** Taken before each check, as a probe puts its pass's size in the place of the stage's. */
  let viewport: Size = [1, 1];

  function subjectAt(index: number): ProbeSubject {
    return {
      tune: (id, value) => pipeline.tunePass(index, id, Number(value)),
      drawGrid: (squares, only) =>
        pipeline.withChain(viewport, ({ steps }) => {
          // A pass finds its place by varyings, so the one square is reached by moving the whole grid.
          if (only) gl.viewport(-2 * only.col, -2 * only.row, 2 * squares, 2 * squares);
          steps[index].set('FrameCount', stage.uniforms.uniforms.iFrame);
          steps[index].draw();
        }),
    };
  }

  const probes = passes.map(({ isProbed }, at) =>
    isProbed ? createProbe(stage, 'screen', subjectAt(at), isBudgeted) : null,
  );
  const probed = passes.map(
    (_, at): ProbedPass => ({
      // Making the chain binds framebuffers, so it must not fall within a draw.
      bind: () => pipeline.withChain(viewport, () => {}),
      passCount: passes.length,
      faces: 1,
      resolution: () => Float32Array.of(...pipeline.measure(viewport).outputs[at + 1].size, 1),
    }),
  );
  const frameMs = (): number => probes.reduce((sum, probe) => sum + (probe?.frameMs ?? 0), 0);

  function checkSizes(): Problem | null {
    const [widthPx, heightPx] = pictureSizeOf(stage);
    viewport = [Math.ceil(widthPx * scale()), Math.ceil(heightPx * scale())];
    const { outputs, bytes } = pipeline.measure(viewport);
    const at = outputs.findIndex(({ size }) => Math.max(...size) > maxSidePx);
    if (at < 1) return memoryProblem(bytes);
    return inSection(problem('error', 'largePass', null, outputs[at].size.join('×')), shaders[at - 1]);
  }

  function checkPasses(limits: Limits): Problem | null {
    let warning: Problem | null = null;
    for (const [at, { unfollowed }] of passes.entries()) {
      const found = unfollowed
        ? problem(limits.isUnguarded ? 'warning' : 'hold', 'unfollowed', unfollowed)
        : probes[at]?.check(limits.frameMs, probed[at]);
      if (found && isBlocking(found)) return inSection(found, shaders[at]);
      if (found) warning ??= inSection(found, shaders[at]);
    }
    return frameMs() > limits.frameMs ? problem('hold', 'slow', null, (frameMs() / 1000).toFixed(1)) : warning;
  }

  return {
    needsCheck: true,
    check: (limits) => checkSizes() ?? checkPasses(limits),
    cost: () => ({
      size: Math.max(...passes.map(({ size }) => size)),
      frameMs: frameMs(),
      isUnguarded: passes.some(({ unfollowed }) => unfollowed !== null),
    }),
    async isOverBudget() {
      if (checkSizes()) return true;
      return (await Promise.all(probes.map((probe, at) => probe?.isOverBudget(probed[at])))).includes(true);
    },
    dispose() {
      for (const probe of probes) probe?.dispose();
    },
  };
}
