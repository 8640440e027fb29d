import type { Device } from '../../ui/keys-card.tsx';
import type { App } from '../app.ts';
import type { Versus } from './versus.ts';

export interface ScreenProps {
  app: App;
  versus: Versus;
  device: Device;
}
