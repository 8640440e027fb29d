import type { Scene } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';

export type Context = WebGL2RenderingContext | CanvasRenderingContext2D;

/** A scene that a contender has taken up. */
export interface Showing {
  /** Reads the entities, clears the canvas and draws every block. */
  draw(): void;
  stop(): void;
}

/** One way to draw blocks, on a canvas of its own that is never put on the page. */
export interface Contender {
  readonly context: Context;
  show(scene: Scene, atlas: BakedAtlas): Showing;
  /** Frees its context too. */
  dispose(): void;
}

/** `shader` is a block shader's source, or null for the game's neon. */
export type OpenContender = (shader: string | null) => Promise<Contender>;
