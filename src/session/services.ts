import type { Sound } from '../audio/sound.ts';
import type { Gamepads } from '../input/gamepads.ts';
import type { Stage } from '../render/stage.ts';
import type { Saved } from '../storage/saved.ts';
import type { Settings } from '../storage/settings.ts';
import type { Frames } from './frames.ts';

/** What every page shares. There is one stage, and so one GL context, for the life of the tab. */
export interface Services {
  readonly stage: Stage;
  readonly frames: Frames;
  readonly gamepads: Gamepads;
  readonly sound: Sound;
  readonly settings: Saved<Settings>;
  /**
   * Calls `listener` when a game cannot fairly go on: the tab is hidden, the focus or the GL context
   * is lost, a pad is pulled out, or code has thrown. Returns the way to stop.
   */
  onInterruption(listener: (cause: Interruption) => void): () => void;
}

export type Interruption = 'away' | 'context' | 'pad' | 'error';
