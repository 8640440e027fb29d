import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UsageError } from './usage-error.ts';

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Stops a byte past the limit, however much more there is. A pipe has no size to ask for. */
export async function readBytes(path: string, limitBytes: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limitBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot read ${path}: ${READ_PROBLEMS[code] ?? message}`);
  }
}
