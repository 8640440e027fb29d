import type { GeneratedName } from '../generated.ts';

/** Shadertoy's files go by the start of their name: a hash today, `tex16` and the like in old exports. */
const NOISES: [RegExp, GeneratedName][] = [
  [/^(f735bee5|tex16)/, 'noise'],
  [/^(3083c722|tex11)/, 'noise64'],
  [/^(0c7bf5fe|tex12)/, 'grey_noise'],
  [/^(0a405623|tex10)/, 'grey_noise64'],
  [/^(85a6d686|tex15)/, 'bayer'],
  [/^cb49c003/, 'blue_noise'],
];
const PICTURES: [RegExp, GeneratedName][] = [
  [/^08b42b43/, 'font'],
  [/^1f7dca9c/, 'wood'],
  [/^ad56fba9/, 'pebbles'],
  [/^(95b90082|cd4c518b|92d7758c)/, 'rust'],
  [/^(fb918796|3871e838)/, 'moss'],
  [/^e6e5631c/, 'stars'],
  [/^(8de3a392|cbcbb5a6)/, 'landscape'],
];
const BLURRED_CUBEMAP = /^(0681c014|550a8cce|793a1056)/;
const GREY_VOLUME = /^27012b4e/;

interface Replacement {
  name: GeneratedName;
  /** False for noise, where ours serves as well as the original. */
  isStandIn: boolean;
}

/** What we generate in the place of one of Shadertoy's media. Null for a kind that we do not know. */
export function replacementFor(kind: string, path: string): Replacement | null {
  const file = path.slice(path.lastIndexOf('/') + 1);
  const among = (known: [RegExp, GeneratedName][]) => known.find(([start]) => start.test(file))?.[1];
  const standIn = (name: GeneratedName): Replacement => ({ name, isStandIn: true });
  switch (kind) {
    case 'texture': {
      const noise = among(NOISES);
      return noise ? { name: noise, isStandIn: false } : standIn(among(PICTURES) ?? 'rock');
    }
    case 'volume':
      return { name: GREY_VOLUME.test(file) ? 'grey_noise3d' : 'noise3d', isStandIn: false };
    case 'cubemap':
      return standIn(BLURRED_CUBEMAP.test(file) ? 'cubemap_blurred' : 'cubemap');
    case 'video':
    case 'webcam':
      return standIn('video');
    case 'music':
    case 'musicstream':
    case 'mic':
      return standIn('music');
    default:
      return null;
  }
}
