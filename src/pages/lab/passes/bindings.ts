import { isGenerated } from '../../../shader/generated.ts';
import {
  CHANNEL_COUNT,
  type Channel,
  DEFAULT_SAMPLER,
  PICTURE_PREFIX,
  readChannels,
  withChannel,
} from '../../../shader/sections.ts';
import type { LayerEditor } from '../layer-editor.ts';
import { isRetroArchTab, type Tab } from './pass-tabs.ts';

export type Binding = Omit<Channel, 'index'>;

/** A RetroArch preset binds its own textures. */
export function hasChannels({ name }: Tab): boolean {
  return name !== 'header' && name !== 'common' && !isRetroArchTab(name);
}

/** With the sampler that Shadertoy would give it: a picture is upright, and tiles. */
export function boundTo(source: string): Binding {
  const isPicture = source.startsWith(PICTURE_PREFIX);
  const tiles = isPicture || (isGenerated(source) && source !== 'music' && source !== 'video');
  const isTable = source === 'board' || source === 'keyboard';
  const filter = isTable ? 'nearest' : tiles ? 'mipmap' : 'linear';
  return { ...DEFAULT_SAMPLER, source, filter, wrap: tiles ? 'repeat' : 'clamp', flip: isPicture };
}

/** What each of the four reads in the pass in view, or null. */
export function channelsOf({ layer, passes }: LayerEditor): (Binding | null)[] {
  const bound: (Binding | null)[] = Array(CHANNEL_COUNT).fill(null);
  if (layer === 'screen') bound[0] = boundTo('scene');
  for (const { index, line: _, ...binding } of readChannels(passes.active.value.code)) bound[index] = binding;
  return bound;
}

export function bindChannel({ passes }: LayerEditor, index: number, binding: Binding | null): void {
  const { name, code } = passes.active.value;
  passes.write(name, withChannel(code, index, binding));
}
