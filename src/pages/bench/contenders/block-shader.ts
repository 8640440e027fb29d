import { stopAll } from '../../../input/listen.ts';
import { layerShadersOf } from '../../../render/layer-shader.ts';
import { createStage } from '../../../render/stage.ts';
import { standardShader } from '../../../render/standard-shader.ts';
import { assembleBlockShader, type ProgramSource } from '../../../shader/assemble.ts';
import type { Pragmas } from '../../../shader/pragmas.ts';
import type { Problem } from '../../../shader/problems.ts';
import english from '../../../text/en/shaders.ts';
import { textOfFileProblem } from '../../../ui/shader-problem-text.ts';
import { CANVAS, type CanvasSize, type NamedShader } from '../plan.ts';
import { granted } from './canvas.ts';

/** The shader of a run, and the two stages that the game makes of it. */
export interface BlockShader extends ProgramSource {
  /** Null is the game's own neon. */
  source: string | null;
  pragmas: Pragmas;
}

/** Its message is in English, for the command line. `describe` gives it in any language. */
export class ShaderError extends Error {
  readonly describe: (text: typeof english) => string;
  constructor(name: string, problem: Problem) {
    const describe = (text: typeof english): string => textOfFileProblem(name, 'block', problem, text);
    super(describe(english));
    this.describe = describe;
  }
}

/** A benchmark remembers no failure, and stops no shader for being slow. */
const NO_LOG = { get: () => undefined, set() {}, isExempt: () => true };
const NO_FRAMES = { add: () => () => {} };

/** A stage whose blocks run `source` by default as Run anyway would. */
export async function openStage(source: string | null, { widthPx, heightPx }: CanvasSize, force = true) {
  const stage = granted(createStage());
  stage.resize(widthPx, heightPx);
  const loader = layerShadersOf(stage).block.open(NO_FRAMES, NO_LOG, Infinity);
  await loader.load(source, force);
  return { stage, ...loader.state.value, dispose: stopAll(loader.stop, stage.dispose) };
}

/** Compiles it as the lab does, and throws a ShaderError for one that the lab would not run. */
export async function resolveShader(shader: NamedShader | null): Promise<BlockShader> {
  if (!shader) {
    const { glsl, pragmas } = standardShader();
    return { ...assembleBlockShader(glsl, pragmas), pragmas, source: null };
  }
  const { drawing, problems, dispose } = await openStage(shader.source, CANVAS.usual, !shader.checksLoops);
  try {
    const error = problems.find(({ severity }) => severity === 'error' || (severity === 'hold' && !drawing));
    if (error) throw new ShaderError(shader.name, error);
    const { shader: linked, pragmas } = granted(drawing?.material ?? null);
    const { vertex = '', fragment = '' } = linked.glProgram;
    return { vertex, fragment, pragmas, source: shader.source };
  } finally {
    dispose();
  }
}
