import { isRecord } from '../engine/format.ts';

/** The files of a user's pictures, by id. */
export type Pictures = ReadonlyMap<string, Uint8Array>;

export const MAX_PICTURE_BYTES = 16_000_000;
/** `String.fromCharCode` takes only so many arguments. */
const BASE64_CHUNK_BYTES = 0x2000;

/** Sixteen hex digits. It is not SHA, as a page on plain HTTP has no `crypto.subtle`. */
export function pictureIdOf(bytes: Uint8Array): string {
  let high = 0x811c9dc5;
  let low = bytes.length;
  for (let i = 0; i < bytes.length; i++) {
    high = Math.imul(high ^ bytes[i], 0x01000193);
    low = Math.imul((low ^ (low >>> 15)) + high, 0x9e3779b1);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Each picture that a text names, in a comment too: its author may take it up again. */
export function pictureIdsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/picture:(\w+)/g), ([, id]) => id))];
}

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(at, at + BASE64_CHUNK_BYTES));
  }
  return btoa(text);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** As a link, a look's file and a backup hold them. */
export function encodePictures(pictures: Pictures): Record<string, string> {
  return Object.fromEntries([...pictures].map(([id, bytes]) => [id, toBase64(bytes)]));
}

/** Throws if any is not the picture that its id names. */
export function decodePictures(encoded: unknown = {}): Pictures {
  if (!isRecord(encoded)) throw new Error('"pictures" is not an object');
  return new Map(
    Object.entries(encoded).map(([id, base64]) => {
      const bytes = fromBase64(String(base64));
      if (bytes.length > MAX_PICTURE_BYTES || pictureIdOf(bytes) !== id) throw new Error(`picture ${id} is damaged`);
      return [id, bytes];
    }),
  );
}
