import { MAX_PICTURE_PX } from '../../shader/limits.ts';
import { type Problem, problem } from '../../shader/problems.ts';

/** Gives a user's picture by its id, or null if there is none. */
export type PictureSource = (id: string) => Promise<Blob | null>;

const sources = new WeakMap<object, PictureSource>();

/** Call before a shader that reads a picture is loaded on the stage. */
export function setPictureSource(stage: object, source: PictureSource): void {
  sources.set(stage, source);
}

/** An image loads from its header alone, and is decoded only when it is drawn. */
function longerSidePxOf(blob: Blob): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve(Math.max(image.naturalWidth, image.naturalHeight));
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Its size is checked first, as a small file can decode to gigabytes. Whoever gets a bitmap closes it. */
export async function decodePicture(
  blob: Blob,
  options?: ImageBitmapOptions,
): Promise<ImageBitmap | 'largePicture' | 'brokenPicture'> {
  try {
    return (await longerSidePxOf(blob)) > MAX_PICTURE_PX ? 'largePicture' : await createImageBitmap(blob, options);
  } catch {
    return 'brokenPicture';
  }
}

/** Never throws. Whoever gets a bitmap closes it. */
export async function loadPicture(stage: object, id: string, flip: boolean): Promise<ImageBitmap | Problem> {
  const blob = await sources
    .get(stage)?.(id)
    .catch(() => null);
  if (!blob) return problem('error', 'picture', null, id);
  const bitmap = await decodePicture(blob, {
    imageOrientation: flip ? 'flipY' : 'from-image',
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  });
  return typeof bitmap === 'string' ? problem('error', bitmap, null, id) : bitmap;
}
