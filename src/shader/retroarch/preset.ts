import { MAX_PRESET_PASSES, MAX_PRESET_TEXTURES } from '../limits.ts';
import { withUnixLines } from '../plain-glsl.ts';

export interface Entry {
  key: string;
  value: string;
  line: number;
}

export type Entries = ReadonlyMap<string, Entry>;

const WRAPS = ['clamp_to_border', 'clamp_to_edge', 'repeat', 'mirrored_repeat'] as const;
const SCALE_TYPES = ['source', 'viewport', 'absolute'] as const;

export interface Sampling {
  isLinear: boolean;
  isMipmapped: boolean;
  wrap: (typeof WRAPS)[number];
}

export interface Scale {
  type: (typeof SCALE_TYPES)[number];
  factor: number;
}

export interface PresetPass {
  shader: Entry;
  /** How it reads the pass before it. */
  sampling: Sampling;
  /** Across and down. Null if the preset gives none. */
  scales: [Scale, Scale] | null;
  format: 'byte' | 'srgb' | 'float';
  alias: string;
  /** `FrameCount` wraps at this, unless it is 0. */
  frameCountMod: number;
}

export interface PresetTexture {
  name: string;
  file: Entry;
  sampling: Sampling;
}

export interface Preset {
  passes: PresetPass[];
  textures: PresetTexture[];
  /** The pass whose last frame is `FeedbackTexture`. */
  feedbackPass: number | null;
}

/** A key that is missing, has a value that cannot be used, or asks for more than the limit. */
export interface PresetFault {
  fault: 'presetKey' | 'presetValue' | 'presetCount';
  key: string;
  line: number | null;
}

/** Of a key that comes twice, the first counts, as in RetroArch. */
export function readEntries(text: string): Entries {
  const entries = new Map<string, Entry>();
  for (const [index, line] of withUnixLines(text).split('\n').entries()) {
    const [, key, quoted, bare] = /^\s*([\w.-]+)\s*=\s*(?:"([^"]*)|([^#]*))/.exec(line) ?? [];
    if (!key || entries.has(key)) continue;
    const value = quoted ?? bare.split(/\s\/\/|"/)[0];
    entries.set(key, { key, value: value.trim(), line: index + 1 });
  }
  return entries;
}

export function readPreset(entries: Entries): Preset | PresetFault {
  const faults: PresetFault[] = [];
  // Parameters may differ only in their letters' case, so the exact key comes first.
  const caseless = new Map([...entries].map(([key, entry]) => [key.toLowerCase(), entry]));
  const entryAt = (key: string): Entry | undefined => entries.get(key) ?? caseless.get(key.toLowerCase());
  const wordAt = (key: string): string => entryAt(key)?.value.toLowerCase().split(/\s/)[0] ?? '';
  const isOn = (key: string): boolean => /^(true|1)\b/.test(wordAt(key));

  function note(fault: PresetFault['fault'], key: string): void {
    faults.push({ fault, key, line: entryAt(key)?.line ?? null });
  }

  function required(key: string): Entry {
    const entry = entryAt(key);
    if (!entry?.value) note('presetKey', key);
    return entry ?? { key, value: '', line: 0 };
  }

  function positive(key: string): number {
    const number = Number.parseFloat(wordAt(key) || '1');
    if (!(number > 0 && number < Infinity)) note('presetValue', key);
    return number;
  }

  function scaleOf(axis: string, index: number): Scale | null {
    const [typeKey, factorKey] = [
      [`scale_type${index}`, `scale_type_${axis}${index}`],
      [`scale${index}`, `scale_${axis}${index}`],
    ].map((keys) => keys.find(wordAt) ?? keys[0]);
    const type = SCALE_TYPES.find((one) => one === wordAt(typeKey));
    if (!type && wordAt(typeKey)) note('presetValue', typeKey);
    return type ? { type, factor: positive(factorKey) } : null;
  }

  const samplingOf = (linearKey: string, mipmapKey: string, wrapKey: string): Sampling => ({
    isLinear: isOn(linearKey),
    isMipmapped: isOn(mipmapKey),
    wrap: WRAPS.find((wrap) => wrap === wordAt(wrapKey)) ?? 'clamp_to_border',
  });

  function passAt(index: number): PresetPass {
    const [across, down] = [scaleOf('x', index), scaleOf('y', index)];
    const unscaled: Scale = { type: 'source', factor: 1 };
    return {
      shader: required(`shader${index}`),
      sampling: samplingOf(`filter_linear${index}`, `mipmap_input${index}`, `wrap_mode${index}`),
      scales: across || down ? [across ?? unscaled, down ?? unscaled] : null,
      format: isOn(`float_framebuffer${index}`) ? 'float' : isOn(`srgb_framebuffer${index}`) ? 'srgb' : 'byte',
      alias: entryAt(`alias${index}`)?.value ?? '',
      frameCountMod: Math.max(Number.parseInt(wordAt(`frame_count_mod${index}`), 10) || 0, 0),
    };
  }

  function textureOf(name: string): PresetTexture {
    const sampling = samplingOf(`${name}_linear`, `${name}_mipmap`, `${name}_wrap_mode`);
    // Unlike a pass, a texture is smoothed unless the preset says otherwise.
    return {
      name,
      file: required(name),
      sampling: { ...sampling, isLinear: sampling.isLinear || !wordAt(`${name}_linear`) },
    };
  }

  required('shaders');
  const count = Math.ceil(positive('shaders'));
  const names = [...new Set(entryAt('textures')?.value.match(/[^;\s]+/g))];
  if (count > MAX_PRESET_PASSES) note('presetCount', 'shaders');
  if (names.length > MAX_PRESET_TEXTURES) note('presetCount', 'textures');
  if (faults.length > 0) return faults[0];

  const passes = Array.from({ length: count }, (_, index) => passAt(index));
  const textures = names.map(textureOf);
  const feedbackPass = Number.parseInt(wordAt('feedback_pass'), 10);
  return faults[0] ?? { passes, textures, feedbackPass: passes[feedbackPass] ? feedbackPass : null };
}
