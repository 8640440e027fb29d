import { decodeText } from '../../engine/decode-text.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../plain-glsl.ts';
import { type ImportedShader, ImportRefusal, type SourceFile, stemOf } from './imported.ts';
import { layerOfSource } from './layer-of-source.ts';
import { readShadertoy, shadertoyEntries } from './shadertoy.ts';

/** Room for an export of all of an author's shaders, or for a look with its pictures. */
export const MAX_FILE_BYTES = 32_000_000;

function textOf({ name, bytes }: SourceFile): string {
  if (bytes.length > MAX_FILE_BYTES) throw new ImportRefusal(name, 'largeFile');
  // DOS editors end a file with Ctrl+Z.
  const text = withUnixLines(decodeText(bytes, { orLatin1: true })).replace(/\cZ$/, '');
  if (text.includes('\0')) throw new ImportRefusal(name, 'binary');
  if (!text.trim()) throw new ImportRefusal(name, 'empty');
  return text;
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ImportRefusal(file, 'json');
  }
}

function readFrag(file: string, source: string): ImportedShader {
  const layer = source.length > MAX_SOURCE_CHARS ? null : layerOfSource(source);
  return { file, layer, name: stemOf(file), source, pictures: new Map(), notes: [] };
}

/** A file may hold several shaders. Each is read on its own, so that a broken one does not take the others with it. */
function readersOf(file: SourceFile): (() => ImportedShader | Promise<ImportedShader>)[] {
  const text = textOf(file);
  // No GLSL starts with a bracket.
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(file.name)) return [() => readFrag(file.name, text)];
  const json = parseJson(file.name, text);
  return shadertoyEntries(file.name, json).map((entry) => () => readShadertoy(file.name, entry));
}

/** Reads every shader in the files that a user gives. What cannot be read is refused, and the rest still comes. */
export async function importShaderFiles(
  files: readonly SourceFile[],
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

  for (const file of files) {
    for (const read of (await orRefuse(() => readersOf(file))) ?? []) {
      const shader = await orRefuse(read);
      if (shader && shader.source.length > MAX_SOURCE_CHARS) refusals.push(new ImportRefusal(file.name, 'largeShader'));
      else if (shader) shaders.push(shader);
    }
  }
  return { shaders, refusals };
}
