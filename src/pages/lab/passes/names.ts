import { PICTURE_PREFIX } from '../../../shader/sections.ts';
import { labText } from '../../../text/lab.ts';
import type { TabName } from './pass-tabs.ts';

/** The passes keep Shadertoy's names in every language. */
export function nameOfTab(name: TabName): string {
  if (name === 'header') return labText.value.header;
  if (name === 'preset') return '.glslp';
  if (name.startsWith('shader ')) return name.replace('shader ', '');
  return name
    .replace(/^\w/, (letter) => letter.toUpperCase())
    .replace(/_(\w)/, (_, letter) => ` ${letter.toUpperCase()}`);
}

export function nameOfSource(source: string): string {
  const { sources, ownPicture } = labText.value;
  if (source.startsWith(PICTURE_PREFIX)) return ownPicture;
  if (/^(buffer|cube)_\w$/.test(source)) return nameOfTab(source as TabName);
  return Object.hasOwn(sources, source) ? sources[source as keyof typeof sources] : source;
}
