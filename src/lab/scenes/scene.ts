import type { World } from '../../engine/world.ts';
import type { Arrangement, GameView, ViewOptions } from '../../session/game-view.ts';
import type { Observable } from '../../storage/observable.ts';

export type SceneName = 'bot' | 'you' | 'board' | 'block' | 'empty';

/** A tall layout has its figures above the well. */
export const ROOM_FOR_FIGURES: ViewOptions = { margins: (shape) => ({ top: shape === 'tall' ? 40 : 0, bottom: 0 }) };

export interface SceneGame {
  world: World;
  screen: 'ready' | 'playing' | 'paused' | 'over';
}

/** What the lab's shaders are shown on. */
export interface Scene {
  /** A scene that is a game has these. */
  readonly view?: GameView;
  readonly game?: Observable<SceneGame>;
  /** A scene with captions has this. */
  readonly arrangement?: Observable<Arrangement | null>;
  /** Brings the scene to the timeline's time, and draws it. */
  draw(nowMs: number): void;
  stop(): void;
}
