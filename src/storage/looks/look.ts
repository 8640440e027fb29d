import * as v from 'valibot';
import type { Layer } from '../../shader/layers.ts';
import type { SavedFormat } from '../saved.ts';

export const DEFAULT_PRESETS = { block: 'neon', backdrop: 'horizon', screen: 'none' } as const;

export const shadingEntries = (preset: string) => ({
  /** The file in `shaders/` that it is, or that it began as. */
  preset: v.optional(v.string(), preset),
  /** Null while it is the preset's own text. */
  source: v.optional(v.nullable(v.string()), null),
  /** Only those that have been tuned, by id: numbers, and colours as `#rrggbb`. */
  values: v.optional(v.record(v.string(), v.union([v.number(), v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))])), {}),
});

export const lookSchema = v.object({
  name: v.optional(v.string(), ''),
  block: v.optional(v.object(shadingEntries(DEFAULT_PRESETS.block)), {}),
  backdrop: v.optional(v.object(shadingEntries(DEFAULT_PRESETS.backdrop)), {}),
  screen: v.optional(v.object(shadingEntries(DEFAULT_PRESETS.screen)), {}),
});

/** A block shader, a backdrop and a screen, each with its tuned values. */
export type Look = v.InferOutput<typeof lookSchema>;
export type Shading = Look['block'];

/** Version 2 added the screen, which a reader of version 1 would drop. So only a look that has one is version 2. */
export function versionOfLook(look: Look): number {
  return isDefault(look, 'screen') ? 1 : 2;
}

export function withoutDefaultScreen(look: Look): Partial<Look> {
  const { screen: _, ...others } = look;
  return isDefault(look, 'screen') ? others : look;
}

/** The look of the game and the replay viewer. A look's link has this format too. */
export const CHOSEN_LOOK_FORMAT: SavedFormat<Look> = {
  key: 'jfso.look',
  version: 2,
  schema: lookSchema,
  write: (look) => ({ ...withoutDefaultScreen(look), version: versionOfLook(look) }),
};

export function isPlainPreset({ source, values }: Shading): boolean {
  return source === null && Object.keys(values).length === 0;
}

export function isDefault(look: Look, layer: Layer): boolean {
  return look[layer].preset === DEFAULT_PRESETS[layer] && isPlainPreset(look[layer]);
}
