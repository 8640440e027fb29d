import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frames } from '../session/frames.ts';

interface LiveFigureProps {
  frames: Frames;
  /** Read in every frame. The text is made again only when this changes, so it should be an integer. */
  read(): number;
  format(value: number): string;
}

/** A figure that follows the game in every frame, with no Preact render, and no allocation until it changes. */
export function LiveFigure({ frames, read, format }: LiveFigureProps): JSX.Element {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let shown = read();
    const node = new Text(format(shown));
    span.current?.replaceChildren(node);
    return frames.add(() => {
      const value = read();
      if (value !== shown) node.data = format(value);
      shown = value;
    });
  });
  return <span ref={span} />;
}
