import { MAX_PICTURE_PX } from '../../shader/limits.ts';
import { type Problem, problem } from '../../shader/problems.ts';

/** Gives a user's picture by its id, or null if there is none. */
export type PictureSource = (id: string) => Promise<Blob | null>;

const sources = new WeakMap<object, PictureSource>();

/** Call before a shader that reads a picture is loaded on the stage. */
export function setPictureSource(stage: object, source: PictureSource): void {
  sources.set(stage, source);
}

/** Never throws. Whoever gets a bitmap closes it. */
export async function loadPicture(stage: object, id: string, flip: boolean): Promise<ImageBitmap | Problem> {
  const blob = await sources
    .get(stage)?.(id)
    .catch(() => null);
  if (!blob) return problem('error', 'picture', null, id);
  const bitmap = await createImageBitmap(blob, {
    imageOrientation: flip ? 'flipY' : 'from-image',
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  }).catch(() => null);
  if (!bitmap) return problem('error', 'brokenPicture', null, id);
  if (Math.max(bitmap.width, bitmap.height) <= MAX_PICTURE_PX) return bitmap;
  bitmap.close();
  return problem('error', 'largePicture', null, id);
}
