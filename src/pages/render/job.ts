import type { MatchReplay } from '../../engine/match/replay.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { ImportNote } from '../../shader/import/imported.ts';
import type { Layer } from '../../shader/layers.ts';

export const FORMATS = ['png', 'mp4', 'webm'] as const;
export const SCENES = ['board', 'none'] as const;

/** One picture or video that `jfso render` asks of its page. */
export interface RenderJob {
  widthPx: number;
  heightPx: number;
  frames: number;
  format: (typeof FORMATS)[number];
  scene: (typeof SCENES)[number] | Replay | MatchReplay;
  sources: Partial<Record<Layer, string>>;
  /** In base64, by ID. */
  pictures: Record<string, string>;
  notes: ImportNote[];
}

export interface RenderFault {
  message: string;
  layer?: Layer;
  /** Its title, such as Buffer A. */
  pass?: string;
  /** In the layer's whole text. */
  line?: number | null;
}

export type RenderResult = { faults: RenderFault[] } | { bytes: number; notes: string[] };

declare global {
  interface Window {
    /** Only in the browser that `jfso render` starts, which is told so of each frame that is done. */
    jfsoOnFrame?: (done: number) => Promise<void>;
    jfsoRender?: {
      run(job: RenderJob): Promise<RenderResult>;
      /** A part of the last job's file, in base64. */
      read(from: number, to: number): Promise<string>;
    };
  }
}
