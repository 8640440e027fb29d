import { layerShadersOf, type ShaderLoader } from '../../../render/layer-shader.ts';
import { createStage, type Stage } from '../../../render/stage.ts';
import { standardShader } from '../../../render/standard-shader.ts';
import { assembleBlockShader, type ProgramSource } from '../../../shader/assemble.ts';
import type { Pragmas } from '../../../shader/pragmas.ts';
import english from '../../../text/en/shaders.ts';
import { textOfFileProblem } from '../../../ui/shader-problem-text.ts';
import { HEIGHT_PX, type NamedShader, WIDTH_PX } from '../plan.ts';
import { granted } from './canvas.ts';

/** The shader of a run, and the two stages that the game makes of it. */
export interface BlockShader extends ProgramSource {
  /** Null is the game's own neon. */
  source: string | null;
  pragmas: Pragmas;
}

export class ShaderError extends Error {}

/** As Run anyway does in the lab. A benchmark remembers no failure, and stops no shader for being slow. */
export async function forceShader(stage: Stage, source: string | null): Promise<ShaderLoader> {
  const noFrames = { add: () => () => {} };
  const loader = layerShadersOf(stage).block.open(
    noFrames,
    { get: () => undefined, set() {}, isExempt: () => true },
    Infinity,
  );
  await loader.load(source, true);
  return loader;
}

/** Compiles it as the lab does, and throws a ShaderError for one that the lab would not run. */
export async function resolveShader(shader: NamedShader | null): Promise<BlockShader> {
  if (!shader) {
    const { glsl, pragmas } = standardShader();
    return { ...assembleBlockShader(glsl, pragmas), pragmas, source: null };
  }
  const stage = granted(await createStage());
  stage.resize(WIDTH_PX, HEIGHT_PX);
  const loader = await forceShader(stage, shader.source);
  const { drawing, problems } = loader.state.value;
  try {
    const error = problems.find(({ severity }) => severity === 'error');
    if (error) throw new ShaderError(textOfFileProblem(shader.name, 'block', error, english));
    const { shader: linked, pragmas } = granted(drawing).material;
    const { vertex = '', fragment = '' } = linked.glProgram;
    return { vertex, fragment, pragmas, source: shader.source };
  } finally {
    loader.stop();
    stage.dispose();
  }
}
