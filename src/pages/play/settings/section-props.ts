import type { App } from '../../app.ts';
import type { Play } from '../play.ts';

export interface SectionProps {
  app: App;
  play: Play;
}
