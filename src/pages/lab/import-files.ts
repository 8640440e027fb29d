import { listenTo } from '../../input/listen.ts';
import { layerOfSource } from '../../shader/import/layer-of-source.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../../shader/plain-glsl.ts';
import type { Layer } from '../../shader/prepare.ts';
import { isBlocking } from '../../shader/problems.ts';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import { DEFAULT_PRESETS } from '../../storage/looks/look.ts';
import { labText } from '../../text/lab.ts';
import { notify } from '../../ui/notices.tsx';
import { readFrag } from './frag-file.ts';
import type { Lab } from './lab.ts';
import { textOfRefusal } from './refusal.ts';

function openAsDraft(lab: Lab, layer: Layer, source: string, name: string): void {
  lab.editors[layer].open({ preset: DEFAULT_PRESETS[layer], source, values: {} }, name);
  lab.layer.value = layer;
}

const refusals: (() => void)[] = [];

/** Dismisses the notices of the last import. */
export function dismissRefusals(): void {
  for (const dismiss of refusals.splice(0)) dismiss();
}

/** Each file becomes a draft of its own. */
export async function importFiles(lab: Lab, files: readonly File[]): Promise<void> {
  const compiles = async (layer: Layer, source: string): Promise<boolean> =>
    !(await lab.shaders[layer].problemsOf(source)).some(isBlocking);
  dismissRefusals();
  for (const file of files) {
    try {
      const { layer, source } = await readFrag(file, compiles);
      openAsDraft(lab, layer, source, file.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_CHARS));
    } catch (error) {
      refusals.push(notify({ text: () => textOfRefusal(labText.value.theFile(file.name), error) }));
    }
  }
}

/** Takes a dropped file, or a shader pasted into the wrong tab, before the editor puts it in the open draft. */
export function acceptShaders(lab: Lab): () => void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

  function take(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function drop(event: DragEvent): void {
    if (!hasFiles(event)) return;
    take(event);
    importFiles(lab, [...(event.dataTransfer?.files ?? [])]);
  }

  function paste(event: ClipboardEvent): void {
    const source = withUnixLines(event.clipboardData?.getData('text/plain') ?? '');
    const isInEditor = event.target instanceof Element && event.target.closest('.cm-content') !== null;
    const layer = isInEditor && source.length <= MAX_SOURCE_CHARS ? layerOfSource(source) : null;
    if (layer === null || layer === lab.layer.value) return;
    take(event);
    openAsDraft(lab, layer, source, '');
  }

  return listenTo(window, { drop, paste, dragover: (event) => hasFiles(event) && take(event) }, { capture: true });
}
