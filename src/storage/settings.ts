import * as v from 'valibot';
import { DEFAULT_HANDLING, type Handling, KICK_TABLES, MAX_LEVEL, PREFERENCES } from '../engine/options.ts';
import { MODE_NAMES } from '../engine/rules/modes.ts';
import { RULES_NAMES } from '../engine/rules/rule-sets.ts';
import { LANGUAGES } from '../text/language.ts';
import type { SavedFormat } from './saved.ts';

export const MAX_HANDLING_SETTING_MS = 1000;
/** Players quote handling in frames of 60 Hz. */
export const FRAME_MS = 1000 / 60;
const USUAL_MUSIC_VOLUME = 50;

const choice = <const T extends string>(choices: readonly T[], initial: NoInfer<T>) =>
  v.optional(v.picklist(choices), initial);
const flag = (initial: boolean) => v.optional(v.boolean(), initial);
const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number, initial: number) => v.optional(between(least, most), initial);
const ms = (initial: number) => whole(0, MAX_HANDLING_SETTING_MS, initial);

export const HANDLING_SCHEMA = v.object({
  das: ms(DEFAULT_HANDLING.das),
  arr: ms(DEFAULT_HANDLING.arr),
  softDrop: ms(DEFAULT_HANDLING.softDrop),
  dasCut: ms(DEFAULT_HANDLING.dasCut),
  dropGuard: ms(DEFAULT_HANDLING.dropGuard),
  prefer: choice(PREFERENCES, DEFAULT_HANDLING.prefer),
  keepDas: flag(false),
  softDropGuard: flag(false),
  countdownTaps: flag(false),
});

const schema = v.looseObject({
  rules: choice(RULES_NAMES, 'neon'),
  mode: choice(MODE_NAMES, 'marathon'),
  /** The category of a chosen drill, which is played in place of `mode`. The first release would refuse it as a `mode`. */
  drill: v.optional(v.string()),
  level: whole(1, MAX_LEVEL, 1),
  kicks: choice(KICK_TABLES, 'srs'),
  handling: v.optional(HANDLING_SCHEMA, {}),
  /** What handling is typed in. Missing means milliseconds, in which it is always stored. */
  handlingUnit: v.optional(v.picklist(['ms', 'frames'])),
  initialActions: flag(false),
  /** By rule set, then by command: only the commands that the player has rebound. */
  bindings: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** Set on a first visit, and takes Ctrl out of the default keys. Whoever came before it keeps them, and their handling. */
  freeCtrl: v.optional(v.boolean()),
  /** Whether a d-pad's hard drop is ignored beside a side. Missing means that it is. */
  rollGuard: v.optional(v.boolean()),
  countdown: choice(['full', 'short', 'none'], 'full'),
  touchButtons: flag(false),
  ghost: flag(true),
  /** Missing means that they are shown. */
  splits: v.optional(v.boolean()),
  smoothFall: flag(false),
  palette: choice(['neon', 'colorBlind'], 'neon'),
  motion: choice(['auto', 'full', 'reduced'], 'auto'),
  quality: choice(['auto', 'high', 'medium', 'low'], 'auto'),
  overlay: flag(false),
  desynchronized: flag(false),
  volume: whole(0, 100, 60),
  musicVolume: v.optional(between(0, 100)),
  muted: flag(false),
  language: choice(['auto', ...LANGUAGES], 'auto'),
});

export type Settings = v.InferOutput<typeof schema>;

/** The handling that this browser began with: only one that came with nothing stored prefers the drop. */
export function initialHandling({ freeCtrl }: Pick<Settings, 'freeCtrl'>): Handling {
  return { ...DEFAULT_HANDLING, prefer: freeCtrl ? 'drop' : 'neither' };
}

/** Until it is set, the music is no louder than the effects, so whoever had turned those off hears nothing. */
export function musicVolumeOf({ musicVolume, volume }: Settings): number {
  return musicVolume ?? Math.min(volume, USUAL_MUSIC_VOLUME);
}

/** Without the switches that are off, so that what was stored before them is written back as it was. */
export function writtenHandling(handling: Handling): Partial<Handling> {
  return Object.fromEntries(Object.entries(handling).filter(([, value]) => value !== false && value !== 'neither'));
}

export const SETTINGS_FORMAT: SavedFormat<Settings> = {
  key: 'jfso.settings',
  version: 1,
  schema,
  write: (settings) => ({ ...settings, handling: writtenHandling(settings.handling), version: 1 }),
};
