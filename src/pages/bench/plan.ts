export const CONTENDERS = ['jfso', 'sprites', 'sprites-filter', 'particles', 'instanced', 'canvas2d', 'flat'] as const;
export type ContenderName = (typeof CONTENDERS)[number];

export const SCENES = ['board', 'storm', 'wall'] as const;
export type SceneName = (typeof SCENES)[number];

export const WIDTH_PX = 1280;
export const HEIGHT_PX = 720;
export const RAMP_RATES_HZ = [60, 144, 240, 360];

/** A scene's size is in blocks, or for the wall in games. */
export const SIZES: Record<SceneName, { usual: number; least: number; most: number }> = {
  board: { usual: 200, least: 200, most: 200 },
  storm: { usual: 10_000, least: 1, most: 1_000_000 },
  wall: { usual: 250, least: 1, most: 1000 },
};

export interface NamedShader {
  name: string;
  source: string;
}

/** What to measure. The page and the command line both make one, and hand it to `runBenchmark`. */
export interface Plan {
  scene: SceneName;
  size: number;
  contenders: readonly ContenderName[];
  /** Null is the game's neon shader. */
  shader: NamedShader | null;
  ramp: boolean;
}

export interface Progress {
  step: 'preparing' | 'measuring' | 'ramping';
  contender: ContenderName;
  /** Of the whole run, from 0 to 1. */
  done: number;
}

export type OnProgress = (progress: Progress) => void;

/** Reads a size as people type it: `100000`, `100,000`, `100 000`, `100k`, `1M` or `1e5`. Null if it is out of range. */
export function readSize(scene: SceneName, text: string): number | null {
  const plain = text.trim().replace(/(?<=\d)[\s,_](?=\d{3}(\D|$))/g, '');
  const [, digits, unit] = /^(\d+(?:e\d+)?|\d+(?:\.\d+)?(?=[km]))([km]?)$/i.exec(plain) ?? [];
  const size = Number(`${digits}${{ k: 'e3', m: 'e6' }[unit?.toLowerCase()] ?? ''}`);
  return Number.isInteger(size) && size >= SIZES[scene].least && size <= SIZES[scene].most ? size : null;
}
