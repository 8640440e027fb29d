/** The shaders of a look. It stands alone, as the game page needs it without the compiler. */
export const LAYERS = ['block', 'backdrop', 'screen'] as const;
export type Layer = (typeof LAYERS)[number];
