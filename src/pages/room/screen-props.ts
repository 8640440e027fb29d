import type { Device } from '../../ui/keys-card.tsx';
import type { App } from '../app.ts';
import type { Presence, Room } from './room.ts';

export interface ScreenProps extends Presence {
  app: App;
  room: Room;
  device: Device;
}
