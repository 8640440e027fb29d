import { decodeText } from '../../engine/decode-text.ts';
import { withUnixLines } from '../plain-glsl.ts';
import { ImportRefusal, type SourceFile } from './imported.ts';

/** Room for an export of all of an author's shaders, or for a look with its pictures. */
export const MAX_FILE_BYTES = 32_000_000;

export function textOf({ name, bytes }: SourceFile): string {
  if (bytes.length > MAX_FILE_BYTES) throw new ImportRefusal(name, 'largeFile');
  // DOS editors end a file with Ctrl+Z.
  const text = withUnixLines(decodeText(bytes, { orLatin1: true })).replace(/\cZ$/, '');
  if (text.includes('\0')) throw new ImportRefusal(name, 'binary');
  if (!text.trim()) throw new ImportRefusal(name, 'empty');
  return text;
}
