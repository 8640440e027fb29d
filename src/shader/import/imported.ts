import type { Layer } from '../layers.ts';
import type { PresetFault } from '../retroarch/preset.ts';

export interface SourceFile {
  /** It may have folders in it, split by `/`. */
  name: string;
  bytes: Uint8Array;
}

/** How an imported shader differs from the original. ui/import-text.ts puts it in words. */
export type ImportNote =
  /** `input` is Shadertoy's word for the kind of input. With no stand-in, the channel is left unbound. */
  | { kind: 'channel'; pass: string; channel: number; input: string; standIn: string | null }
  | { kind: 'sound' | 'comments' };

/** A layer of a look's file. A preset's text is written out too, so the file draws the same wherever it is opened. */
export interface FileLayer {
  preset: string;
  source: string;
  values: Record<string, number | string>;
}

export interface FileLook {
  name: string;
  block: FileLayer;
  backdrop: FileLayer;
  screen?: FileLayer;
}

export interface ImportedShader {
  /** The name of the file that it came from. */
  file: string;
  /** Null if the text shows no entry point. Macros may hide one, so only a compiler can tell. */
  layer: Layer | null;
  name: string;
  source: string;
  /** The bytes of each picture that `source` names, by its ID. */
  pictures: Map<string, Uint8Array>;
  notes: ImportNote[];
  /** The whole look, if it is one of its layers. */
  look?: FileLook;
}

/** Each has a sentence in text/en/import.ts. */
export type RefusalReason =
  | 'largeFile'
  | 'largeShader'
  | 'binary'
  | 'empty'
  | 'json'
  | 'notShadertoy'
  | 'badPass'
  | 'newerLook'
  | 'damagedLook'
  | PresetFault['fault']
  | 'presetMissing'
  | 'presetCircle';

/** Why a file was not imported. A format's reader throws it. */
export class ImportRefusal extends Error {
  readonly file: string;
  readonly reason: RefusalReason;
  /** The part at fault, as `reason` needs. */
  readonly detail: string;

  constructor(file: string, reason: RefusalReason, detail = '') {
    super(`${file}: ${reason} ${detail}`.trim());
    this.file = file;
    this.reason = reason;
    this.detail = detail;
  }
}

/** A file's name without its folders or its extension. */
export function stemOf(file: string): string {
  return file.replace(/^.*[/\\]|\.\w+$/g, '');
}
