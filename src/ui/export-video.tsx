import './export-video.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CLIP_HERTZ, ClipError, type ClipPlan, openClip } from '../session/clip.ts';
import type { VideoFormat } from '../session/encode-video.ts';
import type { Services } from '../session/services.ts';
import { nextTask } from '../session/slices.ts';
import { LAYERS } from '../shader/layers.ts';
import { isDefault, type Look } from '../storage/looks/look.ts';
import { loadPicture } from '../storage/looks/pictures.ts';
import { textOf } from '../storage/looks/presets.ts';
import { createFailureLog } from '../storage/looks/shader-failures.ts';
import { savedFailures } from '../storage/looks/stores.ts';
import { shadersText } from '../text/shaders.ts';
import { videoText } from '../text/video.ts';
import { Choice } from './choice.tsx';
import { textOfClipError } from './clip-text.ts';
import { Dialog } from './dialog.tsx';
import { download } from './download.ts';
import { formatNumber } from './format.ts';

const SIZES = { hd: [1280, 720], fullHd: [1920, 1080], portrait: [720, 1280] };
const FORMAT_NAMES: Record<VideoFormat, string> = { mp4: 'MP4', webm: 'WebM' };
/** The file is held in memory until it is whole. */
const MAX_SECONDS = 600;
const PREVIEW_WIDTH_PX = 480;

interface ExportVideoProps {
  services: Services;
  look: Look;
  /** With no extension. */
  fileName: string;
  /** In seconds: where the clip starts and how long it is at first, and the latest that it may start. */
  span: { from: number; length: number; latest: number };
  sceneFrom(seconds: number): ClipPlan['startScene'];
  onClose(): void;
}

const isOnlyHeld = (error: unknown): boolean =>
  error instanceof ClipError &&
  error.reason === 'shader' &&
  error.problems.every(({ problem }) => problem.severity === 'hold');

export function ExportVideo({ services, look, fileName, span, sceneFrom, onClose }: ExportVideoProps): JSX.Element {
  const text = videoText.value;
  const [size, setSize] = useState<keyof typeof SIZES>('hd');
  const [format, setFormat] = useState<VideoFormat>('mp4');
  const [from, setFrom] = useState(`${Math.floor(span.from * 10) / 10}`);
  const [length, setLength] = useState(`${Math.min(Math.ceil(span.length), MAX_SECONDS)}`);
  /** The frames so far. Null while no export is under way. */
  const [done, setDone] = useState<number | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const preview = useRef<HTMLCanvasElement>(null);
  const running = useRef<AbortController | null>(null);
  const [widthPx, heightPx] = SIZES[size];
  const frames = Math.max(Math.round(Number(length) * CLIP_HERTZ), 1);
  useEffect(() => () => running.current?.abort(), []);

  async function record(signal: AbortSignal): Promise<Blob> {
    const { encodeVideo } = await import('../session/encode-video.ts');
    const clip = await openClip(services, {
      widthPx,
      heightPx,
      shaders: Object.fromEntries(
        LAYERS.filter((layer) => !isDefault(look, layer)).map((layer) => [
          layer,
          { ...look[layer], source: textOf(layer, look[layer]) },
        ]),
      ),
      isForced: isOnlyHeld(failure),
      failures: createFailureLog(savedFailures()),
      loadPicture,
      startScene: sceneFrom(Number(from)),
    });
    return encodeVideo(clip, format, frames, async (count) => {
      signal.throwIfAborted();
      const shown = preview.current;
      shown?.getContext('2d')?.drawImage(clip.canvas, 0, 0, shown.width, shown.height);
      setDone(count);
      await nextTask();
    }).finally(clip.stop);
  }

  function cancel(): void {
    running.current?.abort();
    setDone(null);
  }

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    running.current = new AbortController();
    const { signal } = running.current;
    setFailure(null);
    setDone(0);
    try {
      const video = await record(signal);
      signal.throwIfAborted();
      download(`${fileName}.${format}`, video);
      onClose();
    } catch (error) {
      if (signal.aborted) return;
      setFailure(error);
      setDone(null);
    }
  }

  const seconds = (label: string, value: string, set: (value: string) => void, min: number, max: number) => (
    <label class="stack">
      {label}
      <input
        type="number"
        required
        step="any"
        min={min}
        max={max}
        value={value}
        onInput={(e) => set(e.currentTarget.value)}
      />
    </label>
  );

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form class="export-video" onSubmit={start}>
        {done === null ? (
          <>
            <p class="note">{text.about}</p>
            <Choice label={text.size} names={text.sizes} value={size} onChange={setSize} />
            <Choice label={text.format} names={FORMAT_NAMES} value={format} onChange={setFormat} />
            <div class="span">
              {seconds(text.from, from, setFrom, 0, span.latest)}
              {seconds(text.length, length, setLength, 0.1, MAX_SECONDS)}
            </div>
          </>
        ) : (
          <>
            <canvas ref={preview} width={PREVIEW_WIDTH_PX} height={(PREVIEW_WIDTH_PX * heightPx) / widthPx} />
            <label class="stack">
              {text.progress(formatNumber(done), formatNumber(frames))}
              <progress value={done} max={frames} />
            </label>
          </>
        )}
        {failure !== null && (
          <p class="note caution" role="alert">
            {textOfClipError(failure)}
          </p>
        )}
        {/* One button throughout, so that it keeps the focus. */}
        <button
          type="submit"
          class={done === null ? 'button primary' : 'button'}
          onClick={(event) => {
            // The second half of a double click would undo the first.
            const isRepeat = event.detail > 1;
            if (done !== null || isRepeat) event.preventDefault();
            if (done !== null && !isRepeat) cancel();
          }}
        >
          {done !== null ? text.cancel : isOnlyHeld(failure) ? shadersText.value.runAnyway : text.start}
        </button>
      </form>
    </Dialog>
  );
}
