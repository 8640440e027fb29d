import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { CLIP_HERTZ, type Clip, ClipError } from './clip.ts';

export type VideoFormat = 'mp4' | 'webm';

/** In order of preference. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ['avc', 'vp9', 'av1'], webm: ['vp9', 'vp8', 'av1'] };
/** Thin lines of neon on a moving backdrop smear at the usual rates. */
const BITS_PER_PIXEL = 0.15;
const LEAST_BITS_PER_SECOND = 1_000_000;

const nameOf = (codec: VideoCodec): string => (codec === 'avc' ? 'H.264' : codec.toUpperCase());

/**
 * Draws so many frames of the clip, and gives their video. `afterFrame` is awaited with the number done so far,
 * and cancels it by throwing. Import it lazily: its library is large.
 */
export async function encodeVideo(
  clip: Clip,
  format: VideoFormat,
  frames: number,
  afterFrame: (done: number) => Promise<unknown>,
): Promise<Blob> {
  const { width, height } = clip.canvas;
  const bitrate = Math.max(Math.round(width * height * CLIP_HERTZ * BITS_PER_PIXEL), LEAST_BITS_PER_SECOND);
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, bitrate });
  if (!codec) throw new ClipError('codec', { codecs: CODECS[format].map(nameOf).join(', ') });

  const target = new BufferTarget();
  const output = new Output({ format: format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat(), target });
  const source = new CanvasSource(clip.canvas, { codec, bitrate });
  output.addVideoTrack(source, { frameRate: CLIP_HERTZ });
  try {
    await output.start();
    for (let frame = 0; frame < frames; frame++) {
      clip.draw(frame);
      await source.add(frame / CLIP_HERTZ, 1 / CLIP_HERTZ);
      await afterFrame(frame + 1);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([target.buffer as ArrayBuffer], { type: `video/${format}` });
}
