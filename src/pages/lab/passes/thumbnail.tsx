import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { onChange } from '../../../input/listen.ts';
import { decodePicture } from '../../../render/channels/pictures.ts';
import { type GeneratedName, isGenerated } from '../../../shader/generated.ts';
import { PICTURE_PREFIX } from '../../../shader/sections.ts';
import { loadPicture } from '../../../storage/looks/pictures.ts';
import { Icon } from '../../../ui/icon.tsx';
import { LAB_ICONS } from '../lab-icons.ts';

const SIDE_PX = 96;

async function generatedImage(name: GeneratedName): Promise<ImageData> {
  const { generateSample } = await import('../../../render/channels/generated.ts');
  const { width, height, bytes } = generateSample(name);
  return opaqueImage(bytes, width, height);
}

/** A texture's alpha is data, and would only dim its thumbnail. */
function opaqueImage(bytes: Uint8Array, width: number, height: number): ImageData {
  const image = new ImageData(width, height);
  image.data.set(bytes.subarray(0, image.data.length));
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  return image;
}

/** In software, so that it never queues behind the stage's frames. */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

async function paint(canvas: HTMLCanvasElement, source: string): Promise<void> {
  const isPicture = source.startsWith(PICTURE_PREFIX);
  const image = isGenerated(source)
    ? await generatedImage(source)
    : isPicture && (await loadPicture(source.slice(PICTURE_PREFIX.length)));
  if (!image) return;
  const bitmap = await (image instanceof Blob ? decodePicture(image) : createImageBitmap(image));
  if (typeof bitmap === 'string') return;
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = bitmap.width > SIDE_PX;
  context.drawImage(bitmap, 0, 0, SIDE_PX, SIDE_PX);
  bitmap.close();
}

interface ThumbnailProps {
  source: string | null;
  /** For a source that changes: reads it from the GPU, each time that `count` goes up. */
  live?: { count: ReadonlySignal<number>; read(sidePx: number): ImageData | null };
}

/** What a channel reads. Its icon shows until there is a picture of it, and where there is none. */
export function Thumbnail({ source, live }: ThumbnailProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A picture that cannot be read is among the shader's problems already.
    if (source && canvas.current) paint(canvas.current, source).catch(() => {});
  }, [source]);
  useEffect(() => {
    if (!live || !source || isGenerated(source) || source.startsWith(PICTURE_PREFIX)) return;
    return onChange(live.count, () => {
      const image = live.read(SIDE_PX);
      if (image && canvas.current) contextOf(canvas.current).putImageData(image, 0, 0);
    });
  }, [source, live]);
  const icon = Object.entries(LAB_ICONS).find(([name]) => (source ?? 'none').startsWith(name))?.[1];
  return (
    <span class={source ? 'thumbnail' : 'thumbnail empty'}>
      <Icon path={icon ?? LAB_ICONS.picture} />
      {source && <canvas key={source} ref={canvas} width={SIDE_PX} height={SIDE_PX} />}
    </span>
  );
}
