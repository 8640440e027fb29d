import type { JSX } from 'preact';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';

/** One size or kind of a drill: a button in the menu. */
export interface Variant {
  label: string;
  /** Its record, as text. */
  best?: string;
  /** False for a button that only leads to a further choice. */
  hasRecord?: boolean;
  picture?: JSX.Element;
  /** The menu has closed by then. */
  start(wallMs: number): void;
}

/** What the menu shows of a drill. */
export interface Drill {
  name: string;
  about: string;
  /** A CSS colour, for its name and its picture. */
  color: string;
  /** Five rows of five cells, split by `/`: `o` is lit, `#` grey, `+` outlined and `.` empty. */
  picture: string;
  variants: Variant[];
}

/** It runs as the menu renders, so it may read signals. */
export type DescribeDrill = (app: App, play: Play) => Drill;
