import { withoutFence } from '../../engine/decode-text.ts';
import { MAX_SOURCE_CHARS } from '../plain-glsl.ts';
import { type FindFile, findAmong, importPass, importPreset, isPassFile, isPresetFile } from '../retroarch/import.ts';
import { textOf } from './file-text.ts';
import { type ImportedShader, ImportRefusal, type SourceFile, stemOf } from './imported.ts';
import { layerOfSource } from './layer-of-source.ts';
import { isLookFile, readLookFile } from './look-file.ts';
import { readShadertoy, shadertoyEntries } from './shadertoy.ts';

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(withoutFence(text.trim()));
  } catch {
    throw new ImportRefusal(file, 'json');
  }
}

function readFrag(file: string, source: string): ImportedShader {
  const layer = source.length > MAX_SOURCE_CHARS ? null : layerOfSource(source);
  return { file, layer, name: stemOf(file), source, pictures: new Map(), notes: [] };
}

/** A file may hold several shaders. Each is read on its own, so that a broken one does not take the others with it. */
function readersOf(file: SourceFile, findPart: FindFile): (() => ImportedShader | Promise<ImportedShader>)[] {
  if (isPresetFile(file.name)) return [() => importPreset(file, findPart)];
  const text = textOf(file);
  if (isPassFile(file.name, text)) return [() => importPass(file, findPart)];
  // No GLSL starts with a bracket.
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(file.name)) return [() => readFrag(file.name, text)];
  const json = parseJson(file.name, text);
  if (isLookFile(json)) return readLookFile(file.name, json).map((shader) => () => shader);
  return shadertoyEntries(file.name, json).map((entry) => () => readShadertoy(file.name, entry));
}

/** Reads every shader in the files that a user gives. What cannot be read is refused, and the rest still comes. */
export async function importShaderFiles(
  files: readonly SourceFile[],
  findPart = findAmong(files),
): Promise<{ shaders: ImportedShader[]; refusals: ImportRefusal[] }> {
  const shaders: ImportedShader[] = [];
  const refusals: ImportRefusal[] = [];

  async function orRefuse<T>(read: () => T | Promise<T>): Promise<T | null> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      refusals.push(error);
      return null;
    }
  }

  // What comes with a RetroArch preset is its parts, and whatever else was in its folder.
  const hasPreset = files.some(({ name }) => isPresetFile(name));
  for (const file of files.filter(({ name }) => !hasPreset || /\.(glslp|frag|json)$/i.test(name))) {
    for (const read of (await orRefuse(() => readersOf(file, findPart))) ?? []) {
      const shader = await orRefuse(read);
      if (shader && shader.source.length > MAX_SOURCE_CHARS) refusals.push(new ImportRefusal(file.name, 'largeShader'));
      else if (shader) shaders.push(shader);
    }
  }
  return { shaders, refusals };
}
