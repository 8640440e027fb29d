import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frames } from '../session/frames.ts';

interface LiveFigureProps {
  frames: Frames;
  /** Read in every frame. The text is made again only when this changes, so it should be an integer. */
  watch(): number;
  text(value: number): string;
}

/** A figure that follows the game frame by frame, past Preact's renders and with no garbage while it holds. */
export function LiveFigure({ frames, watch, text }: LiveFigureProps): JSX.Element {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let shown = watch();
    const node = new Text(text(shown));
    span.current?.replaceChildren(node);
    return frames.add(() => {
      const value = watch();
      if (value !== shown) node.data = text(value);
      shown = value;
    });
  });
  return <span ref={span} />;
}
