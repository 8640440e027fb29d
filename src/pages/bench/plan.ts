export const CONTENDERS = [
  'jfso',
  'jfso-live',
  'sprites',
  'sprites-filter',
  'particles',
  'particles-webgpu',
  'phaser',
  'three',
  'instanced',
  'canvas2d',
  'flat',
] as const;
export type ContenderName = (typeof CONTENDERS)[number];

/** The game's own renderer. The others are its rivals, and `flat`. */
export function isOurs(name: ContenderName): boolean {
  return name === 'jfso' || name === 'jfso-live';
}

export const SCENES = ['board', 'play', 'storm', 'wall'] as const;
export type SceneName = (typeof SCENES)[number];

export interface CanvasSize {
  widthPx: number;
  heightPx: number;
}

export const CANVAS: Record<'usual' | 'least' | 'most', CanvasSize> = {
  usual: { widthPx: 1280, heightPx: 720 },
  least: { widthPx: 64, heightPx: 64 },
  most: { widthPx: 3840, heightPx: 2160 },
};
export const RAMP_RATES_HZ = [60, 144, 240, 360];

/** A scene's size is in blocks, or for play and the wall in games. */
export const SIZES: Record<SceneName, { usual: number; least: number; most: number }> = {
  board: { usual: 200, least: 200, most: 200 },
  play: { usual: 1, least: 1, most: 1 },
  storm: { usual: 10_000, least: 1, most: 1_000_000 },
  wall: { usual: 250, least: 1, most: 1000 },
};

/** The wall has thousands of looks, which the rivals must fit in one atlas. */
export const LARGEST_CELL_PX: Record<SceneName, number> = { board: 128, play: 128, storm: 128, wall: 32 };

export interface NamedShader {
  name: string;
  source: string;
  /** Refuses a shader whose loops may be endless, as the game does. The command runs any. */
  checksLoops?: boolean;
}

/** What to measure. The page and the command line both make one, and hand it to `runBenchmark`. */
export interface Plan {
  scene: SceneName;
  size: number;
  canvas: CanvasSize;
  /** Null is the scene's own. */
  cellPx: number | null;
  contenders: readonly ContenderName[];
  /** Whether a contender that the browser lacks is left out. If not, it fails the run. */
  maySkip: boolean;
  /** Null is the game's neon shader. */
  shader: NamedShader | null;
  ramp: boolean;
  sweep: boolean;
}

export type SceneView = Pick<Plan, 'canvas' | 'cellPx'>;

export const USUAL_VIEW: SceneView = { canvas: CANVAS.usual, cellPx: null };

export interface Progress {
  step: 'preparing' | 'measuring' | 'ramping' | 'sweeping';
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

export function writeCanvasSize({ widthPx, heightPx }: CanvasSize): string {
  return `${widthPx}x${heightPx}`;
}

/** Reads `1920x1080`. Null if it is out of range. */
export function readCanvasSize(text: string): CanvasSize | null {
  const [, widthPx, heightPx] = (/^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim()) ?? []).map(Number);
  const size = { widthPx, heightPx };
  const isInRange = (side: keyof CanvasSize): boolean =>
    size[side] >= CANVAS.least[side] && size[side] <= CANVAS.most[side];
  return isInRange('widthPx') && isInRange('heightPx') ? size : null;
}

/** Reads `24` or `24px`. Null if it is out of range. */
export function readCellPx(scene: SceneName, text: string): number | null {
  const cellPx = Number(/^(\d+)\s*(?:px)?$/i.exec(text.trim())?.[1]);
  return cellPx >= 1 && cellPx <= LARGEST_CELL_PX[scene] ? cellPx : null;
}

/** Why a contender cannot run in a browser. */
export const LACKS = ['webgpu', 'webgpuOnGpu', 'download'] as const;
export type Lack = (typeof LACKS)[number];

export interface Skipped {
  contender: ContenderName;
  lacks: Lack;
}
