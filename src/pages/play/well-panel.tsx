import type { ComponentChildren, JSX } from 'preact';
import { type Bindable, bindingsOf } from '../../input/bindings.ts';
import { useHints } from '../../ui/key-names.ts';
import type { Device } from '../../ui/keys-card.tsx';
import type { App } from '../app.ts';
import type { Play } from './play.ts';

export interface ScreenProps {
  app: App;
  play: Play;
  device: Device;
  /** More buttons, after the screen's own. */
  children?: ComponentChildren;
}

/** The first control that runs a command on the device in use. */
export function Shortcut({ app, play, device, command }: ScreenProps & { command: Bindable }): JSX.Element | null {
  const [name] = useHints(bindingsOf(play.rules(), app.settings.value), device === 'pad')(command);
  return name && device !== 'touch' ? <kbd>{name}</kbd> : null;
}
