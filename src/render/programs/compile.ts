import noScreen from '../../../shaders/screens/none.frag?raw';
import type { Layer } from '../../shader/layers.ts';
import { DEFAULT_LIMITS } from '../../shader/limits.ts';
import { withUnixLines } from '../../shader/plain-glsl.ts';
import { isRetroArch } from '../../shader/retroarch/sections.ts';
import { compileMultipass } from '../multipass/compile.ts';
import type { Stage } from '../stage.ts';
import { type Compiled, type CompileOptions, compileMaterial } from './compiled.ts';
import type { Compilation } from './fallback.ts';

/** The screen that changes nothing is not drawn, and so costs nothing. */
const NO_SCREEN: Compiled = {
  widgets: [],
  needsCheck: false,
  tune() {},
  check: () => null,
  cost: () => ({ ...DEFAULT_LIMITS, size: 0, frameMs: 0 }),
  dispose() {},
};

export async function compileShader(
  stage: Stage,
  layer: Layer,
  source: string,
  options: CompileOptions = {},
): Promise<Compilation<Compiled>> {
  if (layer === 'block') return compileMaterial(stage, layer, source, stage.blocks.compile, options);
  if (layer === 'screen' && source === withUnixLines(noScreen)) return { compiled: NO_SCREEN, problems: [] };
  if (layer === 'screen' && isRetroArch(source)) {
    return (await import('../retroarch/compile.ts')).compileRetroArch(stage, source, options);
  }
  return compileMultipass(stage, layer, source, options);
}
