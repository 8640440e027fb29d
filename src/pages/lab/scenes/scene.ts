import type { ReadonlySignal } from '@preact/signals';
import type { World } from '../../../engine/world.ts';
import type { Place } from '../../../render/block-data.ts';
import type { GameView } from '../../../session/game-view.ts';
import type { ScreenName } from '../../app.ts';
import type { StagedEvent } from './staged-events.ts';

export type SceneName = 'bot' | 'you' | 'board' | 'block' | 'empty';

export interface SceneGame {
  world: World;
  screen: ScreenName;
}

/** Where the well is, and the number of its pixels to a CSS pixel. */
export interface ShownWell extends Place {
  density: number;
}

/** What the lab's shaders are shown on. */
export interface LabScene {
  /** A scene that is a game has these. */
  readonly view?: GameView;
  readonly game?: ReadonlySignal<SceneGame>;
  /** A scene with captions has this. */
  readonly well?: ReadonlySignal<ShownWell | null>;
  /** The bot's scene has this. */
  fire?(event: StagedEvent): void;
  /** Brings the scene to the lab's time, and draws it. */
  draw(nowMs: number): void;
  stop(): void;
}
