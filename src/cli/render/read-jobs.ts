import { decodeText } from '../../engine/decode-text.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { runAtOnce } from '../../engine/replay/job.ts';
import type { RenderFault, RenderJob } from '../../pages/render/job.ts';
import { MAX_FILE_BYTES } from '../../shader/import/file-text.ts';
import { importShaderFiles } from '../../shader/import/import-files.ts';
import type { ImportedShader } from '../../shader/import/imported.ts';
import type { Layer } from '../../shader/layers.ts';
import { MAX_SOURCE_CHARS } from '../../shader/plain-glsl.ts';
import { isRetroArch } from '../../shader/retroarch/sections.ts';
import { checkLogs, readRecordingFile } from '../../storage/replays/recording-file.ts';
import english from '../../text/en/import.ts';
import { readBytes } from '../read-file.ts';
import type { Request } from './arguments.ts';
import { findOnDisk } from './find-on-disk.ts';

const LIMITS = { maxChars: MAX_SOURCE_CHARS, maxMegabytes: MAX_FILE_BYTES / 1e6 };
const REPLAY = /^\s*(```\w*\s*)?\{[\s\S]*"format"\s*:\s*"jfso-(replay|match)"/;

export interface FileJobs {
  jobs: RenderJob[];
  faults: RenderFault[];
  /** Whether the sources are the file's own text, and so have its lines. */
  isPlainText: boolean;
}

/** What to draw for one file. A list of shaders gives several jobs, and the layers of a look give one. */
export async function readJobs(path: string, request: Request): Promise<FileJobs> {
  const { widthPx, heightPx, frames, format, scene } = request;
  const plain: RenderJob = { widthPx, heightPx, frames, format, scene, sources: {}, pictures: {}, notes: [] };
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  const text = decodeText(bytes);
  if (REPLAY.test(text)) {
    try {
      const game = readRecordingFile(bytes);
      runAtOnce(checkLogs([game]));
      return { jobs: [{ ...plain, scene: scene === 'none' ? scene : game.replay }], faults: [], isPlainText: false };
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      return { jobs: [], faults: [{ message: error.message }], isPlainText: false };
    }
  }

  const jobOf = (shaders: ImportedShader[], chosen?: Layer): RenderJob => ({
    ...plain,
    sources: Object.fromEntries(shaders.map(({ layer, source }) => [chosen ?? layer ?? 'backdrop', source])),
    pictures: Object.fromEntries(
      shaders.flatMap(({ pictures }) => [...pictures].map(([id, file]) => [id, Buffer.from(file).toString('base64')])),
    ),
    notes: shaders.flatMap(({ notes }) => notes),
  });
  const { shaders, refusals } = await importShaderFiles([{ name: path, bytes }], findOnDisk);
  const isLook = shaders.some(({ layer }) => layer !== shaders[0].layer);
  return {
    jobs: isLook ? [jobOf(shaders)] : shaders.map((shader) => jobOf([shader], request.layer)),
    faults: refusals.map(({ reason, detail }) => ({ message: english.refusals(detail, LIMITS)[reason] })),
    isPlainText: !/^\s*[[{`]/.test(text) && !shaders.some(({ source }) => isRetroArch(source) && !isRetroArch(text)),
  };
}
