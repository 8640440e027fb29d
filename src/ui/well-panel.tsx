import type { JSX, RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A panel over the well. It takes the focus itself, so that it is read out and no late key presses a button. */
export function WellPanel({ title, tone, children }: RenderableProps<{ title: string; tone: string }>): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <div class="well-panel screen">
      <section ref={panel} class={`panel stack ${tone}`} aria-label={title} tabIndex={-1}>
        <h2 class="neon">{title}</h2>
        {children}
      </section>
    </div>
  );
}
