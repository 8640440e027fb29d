import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bindable } from '../../input/bindings.ts';
import type { App } from '../app.ts';
import { useHints } from './key-names.ts';
import type { Device } from './keys-card.tsx';
import type { Play } from './play.ts';

export interface ScreenProps {
  app: App;
  play: Play;
  device: Device;
  /** More buttons, after the screen's own. */
  children?: ComponentChildren;
}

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

/** The first control that runs a command on the device in use. */
export function Shortcut({ app, play, device, command }: ScreenProps & { command: Bindable }): JSX.Element | null {
  const [name] = useHints(play.rules(), app.settings.value, device === 'pad')(command);
  return name && device !== 'touch' ? <kbd>{name}</kbd> : null;
}
