import type { TextureSource } from 'pixi.js';

/** One picture of a layer. The stage's uniforms are those of its moment, and `iResolution` is its size. */
export interface PipelineFrame {
  widthPx: number;
  heightPx: number;
  /** The picture so far, as large as the canvas, bottom row first. Null for a backdrop. */
  scene: TextureSource | null;
  /** False if the clocks have not moved: the last frame is then drawn again, from the same earlier ones. */
  isNext: boolean;
}

/** What a backdrop or a screen draws: any passes off screen, then one on the layer's output. */
export interface Pipeline {
  /** Whether it reads its earlier frames, and so changes whenever the clocks move. */
  readonly hasFeedback: boolean;
  /** Whether an input that changes from frame to frame differs from the last call. The scene does not count. */
  hasMoved(): boolean;
  /** Whether any other does, such as a tuned value. */
  isRetuned(): boolean;
  /** Draws the passes off screen. The scissor test is off, and it may leave any framebuffer bound. */
  step(frame: PipelineFrame): void;
  /** Draws the last pass on what is bound, through the scissor. It may be called many times after one step. */
  draw(mustBlend: boolean): void;
  /** Forgets its earlier frames. */
  restart(): void;
}
