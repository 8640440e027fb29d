export interface Tile {
  /** In the atlas. */
  xPx: number;
  yPx: number;
  widthPx: number;
  heightPx: number;
  /** Where it is drawn, from the top left of the block's cell. */
  leftPx: number;
  topPx: number;
  cellPx: number;
}

/** The shader's own picture of each look, at the size that the scene draws it. */
export interface BakedAtlas {
  /** Premultiplied RGBA, top row first. A halo is light with no alpha: it adds to what is under it. */
  pixels: Uint8Array;
  widthPx: number;
  heightPx: number;
  /** By look, as the scene's `looks` gives them. */
  tiles: Map<number, Tile>;
}
