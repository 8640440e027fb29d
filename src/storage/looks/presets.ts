import { signal } from '@preact/signals';
import type { Layer } from '../../shader/layers.ts';
import { withUnixLines } from '../../shader/plain-glsl.ts';
import { looksText } from '../../text/looks.ts';
import { DEFAULT_PRESETS, type Shading } from './look.ts';

const FOLDERS: Record<Layer, string> = {
  block: 'shaders/',
  backdrop: 'shaders/backdrops/',
  screen: 'shaders/screens/',
};

const files = import.meta.glob<string>(
  ['../../../shaders/*.frag', '../../../shaders/backdrops/*.frag', '../../../shaders/screens/*.frag'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** The text of each file, by its path from the project's root. It changes only under `npm start`. */
export const presetFiles = signal<ReadonlyMap<string, string>>(
  new Map(Object.entries(files).map(([path, text]) => [path.replace('../../../', ''), withUnixLines(text)])),
);

export function pathOfPreset(layer: Layer, preset: string): string {
  return `${FOLDERS[layer]}${preset}.frag`;
}

/** The default comes first. */
export function presetsOf(layer: Layer): string[] {
  const others = [...presetFiles.value.keys()]
    .filter((path) => path.startsWith(FOLDERS[layer]))
    .map((path) => path.slice(FOLDERS[layer].length, -'.frag'.length))
    .filter((preset) => !preset.includes('/'));
  return [...new Set([DEFAULT_PRESETS[layer], ...others.sort()])];
}

export function plainPreset(preset: string): Shading {
  return { preset, source: null, values: {} };
}

/** A preset that no longer exists is the default. */
export function textOf(layer: Layer, { preset, source }: Shading): string {
  const textOfPreset = (name: string): string | undefined => presetFiles.value.get(pathOfPreset(layer, name));
  return source ?? textOfPreset(preset) ?? textOfPreset(DEFAULT_PRESETS[layer]) ?? '';
}

export function isPresetText(source: string): boolean {
  return [...presetFiles.value.values()].includes(source);
}

/** A file may name itself on its first line, as `// Name: what it looks like`. */
export function nameOfPreset(layer: Layer, preset: string): string {
  const { presets } = looksText.value;
  if (Object.hasOwn(presets, preset)) return presets[preset];
  const [, name = ''] = /^\/\/ *([^:\n]+):/.exec(textOf(layer, plainPreset(preset))) ?? [];
  // A copy of another file still bears that one's name.
  return name.toLowerCase() === preset.toLowerCase() ? name : preset;
}
