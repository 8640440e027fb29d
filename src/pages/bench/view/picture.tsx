import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { benchText } from '../../../text/bench.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { CANVAS, type SceneName } from '../plan.ts';

/** The part of the canvas that is shown. */
interface Crop {
  xPx: number;
  yPx: number;
  widthPx: number;
  heightPx: number;
}

const WHOLE: Crop = { xPx: 0, yPx: 0, ...CANVAS.usual };
const DETAIL = { widthPx: 112, heightPx: 76 };
/** The board's is its corner, where the halo shows. */
const DETAILS: Record<SceneName, Crop> = {
  board: { xPx: 464, yPx: 28, ...DETAIL },
  storm: { xPx: 584, yPx: 322, ...DETAIL },
  wall: { xPx: 584, yPx: 352, ...DETAIL },
};

type Pixels = Uint8Array<ArrayBuffer>;

function Crop({ pixels, crop, label }: { pixels: Pixels; crop: Crop; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), CANVAS.usual.widthPx);
    canvas.current?.getContext('2d')?.putImageData(image, -crop.xPx, -crop.yPx);
  }, [pixels, crop]);
  return <canvas ref={canvas} width={crop.widthPx} height={crop.heightPx} role="img" aria-label={label} />;
}

/** A detail of what a contender drew, which opens to the whole. */
export function Picture({ name, scene, pixels }: { name: string; scene: SceneName; pixels: Pixels }): JSX.Element {
  const label = benchText.value.pictureOf(name);
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="bench-picture">
      <button type="button" onClick={() => setOpen(true)}>
        <Crop pixels={pixels} crop={DETAILS[scene]} label={label} />
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Crop pixels={pixels} crop={WHOLE} label={label} />
        </Dialog>
      )}
    </div>
  );
}
