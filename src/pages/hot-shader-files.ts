// Loaded only under `npm start`. It hears from scripts/hot-shaders.ts when a file in shaders/ is saved.
import { layerShadersOf } from '../render/layer-shader.ts';
import { linkProgram } from '../render/programs/link.ts';
import { hotPrograms, replaceProgram } from '../render/programs/program.ts';
import type { Stage } from '../render/stage.ts';
import type { Layer } from '../shader/layers.ts';
import { withUnixLines } from '../shader/plain-glsl.ts';
import { type Problem, problemsInLog } from '../shader/problems.ts';
import { presetFiles } from '../storage/looks/presets.ts';
import { notify } from '../ui/notices.tsx';
import { textOfFileProblem } from '../ui/shader-problem-text.ts';

/** Given in `#line`, so that the compiler's log says which errors are in the saved file. */
const FILE_NUMBER = 7;

/** As the bundle has them, and so as they stand in the source of every program. */
const stageFiles = import.meta.glob<string>('../../shaders/stage/*', { query: '?raw', import: 'default', eager: true });

function layerOfPath(path: string): Layer {
  return path.includes('/screens/') ? 'screen' : path.includes('backdrop') ? 'backdrop' : 'block';
}

function swapPreset(stage: Stage, path: string, text: string): Promise<Problem[]> {
  presetFiles.value = new Map(presetFiles.value).set(path, withUnixLines(text));
  return layerShadersOf(stage)[layerOfPath(path)].problemsOf(text);
}

/** Every program that holds the file gets the new text, or none does. */
async function swapStageFile(stage: Stage, path: string, text: string): Promise<Problem[]> {
  const original = stageFiles[`../../${path}`];
  if (!original || !hotPrograms) return [];
  const { live, edits } = hotPrograms;
  const holders = [...live].filter(([, { vertex, fragment }]) => (vertex + fragment).includes(original));
  for (const [, source] of holders) {
    const marked = new Map(edits).set(original, `#line 1 ${FILE_NUMBER}\n${text}\n#line 1 0\n`);
    const { isLinked, log, free } = await linkProgram(stage.gl, hotPrograms.edited(source, marked));
    free();
    // An error that the file causes in another has no line in this one.
    const ownLog = log.replace(/^(\w+: )(\d+):\d+/gm, (all, level, file) =>
      +file === FILE_NUMBER ? all : `${level}0:?`,
    );
    if (!isLinked) return problemsInLog(ownLog, Infinity);
  }
  edits.set(original, text);
  for (const [shader, source] of holders) if (live.has(shader)) replaceProgram(stage.renderer, shader, source);
  // What was drawn or baked is now out of date.
  stage.invalidate();
  return [];
}

export function followShaderFiles(stage: Stage): void {
  const dismissals = new Map<string, () => void>();
  let queue = Promise.resolve();
  import.meta.hot?.on('jfso:shader', ({ path, text }: { path: string; text: string }) => {
    queue = queue.then(async () => {
      const problems = await (path.startsWith('shaders/stage/') ? swapStageFile : swapPreset)(stage, path, text);
      const error = problems.find(({ severity }) => severity === 'error');
      dismissals.get(path)?.();
      if (error) dismissals.set(path, notify({ text: () => textOfFileProblem(path, layerOfPath(path), error) }));
    });
  });
}
