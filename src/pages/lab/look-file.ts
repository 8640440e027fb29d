import { MAX_FILE_BYTES } from '../../shader/import/file-text.ts';
import type { FileLook } from '../../shader/import/imported.ts';
import { writeLookFile } from '../../shader/import/look-file.ts';
import type { Layer } from '../../shader/layers.ts';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import { DEFAULT_PRESETS, isDefault, type Look, type Shading } from '../../storage/looks/look.ts';
import { picturesNamedIn } from '../../storage/looks/pictures.ts';
import { plainPreset, presetsOf, textOf } from '../../storage/looks/presets.ts';
import { labText } from '../../text/lab.ts';
import { download } from '../../ui/download.ts';
import { notify } from '../../ui/notices.tsx';
import { safeFileName } from './look-names.ts';

export function fileOfLook(look: Look): FileLook {
  const part = (layer: Layer) => ({ ...look[layer], source: textOf(layer, look[layer]) });
  const screen = isDefault(look, 'screen') ? undefined : part('screen');
  return { name: look.name, block: part('block'), backdrop: part('backdrop'), screen };
}

/** A text that is still its preset's goes back to being that preset. */
export function lookOfFile(file: FileLook): Look {
  function shading(layer: Layer): Shading {
    const part = file[layer];
    const preset = part && presetsOf(layer).includes(part.preset) ? part.preset : DEFAULT_PRESETS[layer];
    if (!part) return plainPreset(preset);
    return {
      preset,
      source: part.source === textOf(layer, plainPreset(preset)) ? null : part.source,
      values: part.values,
    };
  }
  const name = file.name.slice(0, MAX_NAME_CHARS);
  return { name, block: shading('block'), backdrop: shading('backdrop'), screen: shading('screen') };
}

export async function exportLook(look: Look): Promise<void> {
  const text = writeLookFile(fileOfLook(look), await picturesNamedIn(JSON.stringify(look)));
  const file = new Blob([text], { type: 'application/json' });
  if (file.size > MAX_FILE_BYTES) notify({ text: () => labText.value.lookTooLarge(MAX_FILE_BYTES / 1e6) });
  else download(`${safeFileName(look.name) || 'look'}.look.json`, file);
}
