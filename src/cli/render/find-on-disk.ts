import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_FILE_BYTES } from '../../shader/import/file-text.ts';
import { ImportRefusal, type SourceFile } from '../../shader/import/imported.ts';

/** Presets that were written on Windows may have any letter in the wrong case. */
function inRealCase(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [inRealCase(dirname(path)), basename(path)];
  return join(folder, readdirSync(folder).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

/** A part of a RetroArch preset, or undefined if there is no such plain file to read. */
export function findOnDisk(path: string): SourceFile | undefined {
  try {
    const name = inRealCase(path);
    const stats = statSync(name);
    if (stats.size > MAX_FILE_BYTES) throw new ImportRefusal(name, 'largeFile');
    return stats.isFile() ? { name, bytes: readFileSync(name) } : undefined;
  } catch (error) {
    if (error instanceof ImportRefusal) throw error;
  }
}
