import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { benchText } from '../../../text/bench.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Report } from '../results/report.ts';

/** The part of the canvas that is shown. */
interface Crop {
  xPx: number;
  yPx: number;
  widthPx: number;
  heightPx: number;
}

const DETAIL = { leastWidthPx: 112, widthCells: 3.5, aspect: 112 / 76 };
/** Where the middle of a detail is, in cells from the canvas's. A well's is at its edge, where the halo shows. */
const DETAIL_OFFSETS = { board: [-3.75, -9.2], play: [-3.75, 4], storm: [0, 0], wall: [0, 4] };

function detailOf({ scene, width, height, cellPx = 0 }: Report): Crop {
  const widthPx = Math.round(Math.max(DETAIL.leastWidthPx, DETAIL.widthCells * cellPx));
  const heightPx = Math.round(widthPx / DETAIL.aspect);
  const [right, down] = DETAIL_OFFSETS[scene];
  const startOf = (canvasPx: number, sidePx: number, cells: number): number =>
    Math.max(0, Math.round((canvasPx - sidePx) / 2 + cells * cellPx));
  return { xPx: startOf(width, widthPx, right), yPx: startOf(height, heightPx, down), widthPx, heightPx };
}

interface PictureProps {
  name: string;
  report: Report;
  pixels: Uint8Array<ArrayBuffer>;
}

function CroppedPicture({ name, report, pixels, crop }: PictureProps & { crop: Crop }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { xPx, yPx, widthPx, heightPx } = crop;
  useLayoutEffect(() => {
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), report.width);
    canvas.current?.getContext('2d')?.putImageData(image, -xPx, -yPx);
  }, [pixels, report.width, xPx, yPx]);
  return (
    <canvas ref={canvas} width={widthPx} height={heightPx} role="img" aria-label={benchText.value.pictureOf(name)} />
  );
}

/** A detail of what a contender drew, which opens to the whole. */
export function Picture(props: PictureProps): JSX.Element {
  const { width, height } = props.report;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="bench-picture" style={{ '--aspect': width / height }}>
      <button type="button" onClick={() => setOpen(true)}>
        <CroppedPicture {...props} crop={detailOf(props.report)} />
      </button>
      {isOpen && (
        <Dialog title={benchText.value.pictureOf(props.name)} onClose={() => setOpen(false)}>
          <CroppedPicture {...props} crop={{ xPx: 0, yPx: 0, widthPx: width, heightPx: height }} />
        </Dialog>
      )}
    </div>
  );
}
