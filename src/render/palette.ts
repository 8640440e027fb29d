export interface Palette {
  /** By kind: I, J, L, O, S, T, Z, grey. */
  colors: readonly string[];
  /** By kind, each corner's radius in cells: bottom left, bottom right, top left, top right. */
  corners: readonly (readonly number[])[] | null;
}

const SHARP = 0.03;
const ROUND = 0.34;

export const PALETTES = {
  // Blue and red are lifted towards white: pure, they look far dimmer than the rest.
  neon: {
    colors: ['#12e6ff', '#3d74ff', '#ff8a1c', '#ffe321', '#2bff66', '#e63dff', '#ff3352', '#6b7394'],
    corners: null,
  },
  // Mirror pairs (J and L, S and Z) sit far apart in lightness, and every kind has its own outline.
  colorBlind: {
    colors: ['#d9f6ff', '#3366ff', '#ffa01c', '#fff04d', '#26e6c2', '#c77dff', '#e8401c', '#6b7394'],
    corners: [
      [SHARP, SHARP, SHARP, SHARP],
      [ROUND, SHARP, ROUND, SHARP],
      [SHARP, ROUND, SHARP, ROUND],
      [ROUND, ROUND, ROUND, ROUND],
      [SHARP, ROUND, ROUND, SHARP],
      [SHARP, SHARP, ROUND, ROUND],
      [ROUND, SHARP, SHARP, ROUND],
      [0.13, 0.13, 0.13, 0.13],
    ],
  },
} satisfies Record<string, Palette>;

/** From `#rrggbb`, each channel 0 to 1. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
}
