export interface Tile {
  /** In the atlas. */
  xPx: number;
  yPx: number;
  widthPx: number;
  heightPx: number;
  /** Where it is drawn, from the top left of the block's cell. */
  leftPx: number;
  topPx: number;
}

/** The shader's own picture of each look, at the scene's cell size. */
export interface BakedAtlas {
  /** Premultiplied RGBA, top row first. A halo is light with no alpha: it adds to what is under it. */
  pixels: Uint8Array;
  widthPx: number;
  heightPx: number;
  cellPx: number;
  tiles: Map<number, Tile>;
}
