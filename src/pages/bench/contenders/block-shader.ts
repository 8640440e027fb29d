import { compileShader } from '../../../render/programs/compile.ts';
import { createStage } from '../../../render/stage.ts';
import { standardShader } from '../../../render/standard-shader.ts';
import { assembleBlockShader, type ProgramSource } from '../../../shader/assemble.ts';
import type { Pragmas } from '../../../shader/pragmas.ts';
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

/** Compiles it as the lab does, and throws a ShaderError for one that the lab would not run. */
export async function resolveShader(shader: NamedShader | null): Promise<BlockShader> {
  if (!shader) {
    const { glsl, pragmas } = standardShader();
    return { ...assembleBlockShader(glsl, pragmas), pragmas, source: null };
  }
  const stage = granted(await createStage());
  stage.resize(WIDTH_PX, HEIGHT_PX);
  const { compiled, problems } = await compileShader(stage, 'block', shader.source);
  try {
    const error = [...problems, compiled?.vet(true)].find((problem) => problem?.severity === 'error');
    if (error) throw new ShaderError(textOfFileProblem(shader.name, 'block', error).en);
    const { shader: linked, pragmas } = granted(compiled).material;
    const { vertex = '', fragment = '' } = linked.glProgram;
    return { vertex, fragment, pragmas, source: shader.source };
  } finally {
    compiled?.dispose();
    stage.dispose();
  }
}
