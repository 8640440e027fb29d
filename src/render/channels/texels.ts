/** The bytes of a channel's texture. The first row is at y = 0, unless the channel says `flip`. */
export interface Texels {
  kind: '2d' | '3d' | 'cube';
  width: number;
  height: number;
  /** A volume's slices, 1 for a flat texture, and 6 for a cubemap: +x, -x, +y, -y, +z, -z. */
  depth: number;
  /** Four bytes a texel, or one, which is read as red. */
  data: Uint8Array;
}

/** Texels that change while the game runs. */
export interface LiveChannel {
  readonly texels: Texels;
  /** Brings `texels` up to date, and returns a number that changes when they do. Called several times a frame. */
  refresh(): number;
  /** Called once no shader reads it. */
  stop?(): void;
}

export function blankTexels(width: number, height: number, bytesPerTexel: number): Texels {
  return { kind: '2d', width, height, depth: 1, data: new Uint8Array(width * height * bytesPerTexel) };
}

/** Copies `next` in, and returns whether that changed anything. */
export function updateTexels({ data }: Texels, next: Uint8Array): boolean {
  let same = 0;
  while (same < next.length && next[same] === data[same]) same++;
  data.set(next);
  return same < next.length;
}
