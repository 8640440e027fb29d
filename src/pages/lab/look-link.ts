import { isRecord, versionFault } from '../../engine/format.ts';
import { LAYERS } from '../../shader/layers.ts';
import { decodePictures, encodePictures, fromBase64, type Pictures, toBase64 } from '../../shader/pictures.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../../shader/plain-glsl.ts';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import { CHOSEN_LOOK_FORMAT, type Look, versionOfLook, withoutDefaultScreen } from '../../storage/looks/look.ts';
import { readBySchema } from '../../storage/schema.ts';
import { Refusal } from './refusal.ts';

export type LinkedLook = Look & { pictures?: Pictures };

export const LINK_ROUTE = '/link/';
const MAX_LINK_CHARS = 1_000_000;
const MAX_INFLATED_BYTES = 2_000_000;
/** A piece this small inflates to about a megabyte at most, so the limit is never passed by more. */
const PIECE_BYTES = 1024;

/**
 * What follows `#/lab`. It ends in a word, as a chat program would take a last `-` for punctuation.
 * Throws a Refusal if it is too long to be read back.
 */
export async function writeLookLink(look: Look, pictures: Pictures = new Map()): Promise<string> {
  const hasPictures = pictures.size > 0;
  const json = new Blob([
    JSON.stringify({ ...withoutDefaultScreen(look), ...(hasPictures && { pictures: encodePictures(pictures) }) }),
  ]);
  if (json.size > MAX_INFLATED_BYTES) throw new Refusal('tooLarge');
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `${hasPictures ? 2 : versionOfLook(look)}.${base64}.end`;
  if (link.length > MAX_LINK_CHARS) throw new Refusal('tooLarge');
  return LINK_ROUTE + link;
}

async function inflate(base64: string): Promise<string> {
  const bytes = fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
  let fed = 0;
  const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller) {
      if (fed < bytes.length) controller.enqueue(bytes.subarray(fed, fed + PIECE_BYTES));
      else controller.close();
      fed += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > MAX_INFLATED_BYTES) {
      await reader.cancel();
      throw new Refusal('tooLarge');
    }
  }
  return new Blob(chunks).text();
}

/** Takes what follows LINK_ROUTE. Throws a Refusal. */
export async function readLookLink(text: string): Promise<LinkedLook> {
  if (text.length > MAX_LINK_CHARS) throw new Refusal('tooLarge');
  // A mail program may have wrapped the line.
  const [version, payload = ''] = text.replace(/\s|%20|%0[AD]/gi, '').split('.', 2);
  if (versionFault(Number(version), CHOSEN_LOOK_FORMAT.version) === 'newer') throw new Refusal('newer');
  const value = await inflate(payload)
    .then(JSON.parse)
    .catch((error) => Promise.reject(error instanceof Refusal ? error : new Refusal('damaged')));
  const reading = readBySchema(CHOSEN_LOOK_FORMAT, isRecord(value) && { ...value, version: Number(version) });
  if (reading.fault) throw new Refusal('damaged');

  const look = { ...reading.value, name: reading.value.name.slice(0, MAX_NAME_CHARS) };
  for (const layer of LAYERS) {
    const { source, preset } = look[layer];
    if (source && source.length > MAX_SOURCE_CHARS) throw new Refusal('tooLarge');
    look[layer] = { ...look[layer], preset: preset.slice(0, MAX_NAME_CHARS), source: source && withUnixLines(source) };
  }
  try {
    return value.pictures ? { ...look, pictures: decodePictures(value.pictures) } : look;
  } catch {
    throw new Refusal('damaged');
  }
}
