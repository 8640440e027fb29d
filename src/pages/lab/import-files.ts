import { signal } from '@preact/signals';
import { listenTo } from '../../input/listen.ts';
import { MAX_FILE_BYTES } from '../../shader/import/file-text.ts';
import { importShaderFiles } from '../../shader/import/import-files.ts';
import { type ImportedShader, ImportRefusal, type SourceFile } from '../../shader/import/imported.ts';
import { layerOfSource } from '../../shader/import/layer-of-source.ts';
import { LAYERS, type Layer } from '../../shader/layers.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../../shader/plain-glsl.ts';
import { isBlocking } from '../../shader/problems.ts';
import { readChannels, splitSections } from '../../shader/sections.ts';
import { MAX_NAME_CHARS } from '../../storage/looks/collections.ts';
import { DEFAULT_PRESETS } from '../../storage/looks/look.ts';
import { storePictures } from '../../storage/looks/pictures.ts';
import { labText } from '../../text/lab.ts';
import { textOfImportNote } from '../../ui/import-text.ts';
import { notify } from '../../ui/notices.tsx';
import { droppedFiles, type GivenFile, MAX_FILES } from './choose-files.ts';
import type { Lab } from './lab.ts';
import { lookOfFile } from './look-file.ts';
import { addPictures } from './passes/add-pictures.ts';
import { Refusal, textOfRefusal } from './refusal.ts';

const MAX_TOTAL_BYTES = 256_000_000;
/** Of more shaders than this, the user picks: a whole collection as drafts would fill the storage. */
const MOST_OPENED = 12;
const MOST_REFUSALS = 12;

/** The last import, if it had too many shaders to open. */
export const importToPick = signal<{ shaders: ImportedShader[]; refusals: ImportRefusal[] } | null>(null);
const notices: (() => void)[] = [];

/** Dismisses the notices and the list of the last import. */
export function dismissImport(): void {
  for (const dismiss of notices.splice(0)) dismiss();
  importToPick.value = null;
}

function refuse(path: string, error: unknown): void {
  notices.push(notify({ text: () => textOfRefusal(labText.value.theFile(path), error) }));
}

/** A screen has a backdrop's entry point, so it is told by what it reads, or by the tab that is open. */
function placeOf(lab: Lab, layer: Layer, source: string): Layer {
  const readsScene = (): boolean => readChannels(source).some((channel) => channel.source === 'scene');
  return layer === 'backdrop' && (lab.layer.value === 'screen' || readsScene()) ? 'screen' : layer;
}

function openAsDraft(lab: Lab, layer: Layer, source: string, name: string): void {
  lab.editors[layer].open({ preset: DEFAULT_PRESETS[layer], source, values: {} }, name.slice(0, MAX_NAME_CHARS));
  lab.layer.value = layer;
}

/** Where macros hide the entry point altogether, the compiler decides. */
async function layerThatCompiles(lab: Lab, source: string): Promise<Layer | null> {
  for (const layer of LAYERS) if (!(await lab.shaders[layer].problemsOf(source)).some(isBlocking)) return layer;
  return null;
}

export async function openImported(lab: Lab, shader: ImportedShader): Promise<void> {
  const { file, name, source, pictures, notes, look } = shader;
  const layer = shader.layer ?? (await layerThatCompiles(lab, source));
  if (!layer) return refuse(file, new Refusal('notShader'));
  await storePictures(pictures);
  if (look) return lab.open(lookOfFile(look));
  // Shadertoy's own files are backdrops, whichever tab is open.
  openAsDraft(lab, /\.json$/i.test(file) ? layer : placeOf(lab, layer, source), source, name);
  const text = (): string => [labText.value.imported(name), ...notes.map(textOfImportNote)].join(' ');
  if (notes.length > 0) notices.push(notify({ text, calm: true }));
}

async function readAll(given: readonly GivenFile[]): Promise<SourceFile[]> {
  const read: SourceFile[] = [];
  for (const { path, file } of given) {
    try {
      if (file.size > MAX_FILE_BYTES) throw new ImportRefusal(path, 'largeFile');
      read.push({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      refuse(path, error);
    }
  }
  return read;
}

/** Each shader becomes a draft of its own. Pictures that come alone go to `channel`, or else to the free ones. */
export async function importFiles(lab: Lab, files: readonly GivenFile[], channel?: number): Promise<void> {
  dismissImport();
  const given = files.filter(({ path }) => !path.includes('/.'));
  if (given.length === 0) return;
  if (given.every(({ file }) => file.type.startsWith('image/'))) {
    if (lab.layer.value === 'block') lab.layer.value = 'backdrop';
    return addPictures(lab.editors[lab.layer.value], given, channel);
  }
  const totalBytes = given.reduce((sum, { file }) => sum + Math.min(file.size, MAX_FILE_BYTES), 0);
  if (given.length > MAX_FILES || totalBytes > MAX_TOTAL_BYTES) {
    return void notices.push(notify({ text: () => labText.value.tooManyFiles(MAX_FILES, MAX_TOTAL_BYTES / 1e6) }));
  }

  const { shaders, refusals } = await importShaderFiles(await readAll(given));
  // A look comes as a shader for each layer, and is opened once.
  const found = shaders.filter(({ look }, index) => !look || look !== shaders[index - 1]?.look);
  if (found.length > MOST_OPENED) {
    // Its refusals are listed with it, as notices would cover the list.
    importToPick.value = { shaders: found.sort((a, b) => a.name.localeCompare(b.name)), refusals };
    return;
  }
  for (const refusal of refusals.slice(0, MOST_REFUSALS)) refuse(refusal.file, refusal);
  const unsaid = refusals.length - MOST_REFUSALS;
  if (unsaid > 0) notices.push(notify({ text: () => labText.value.moreRefused(unsaid) }));
  for (const shader of found) await openImported(lab, shader);
}

/** Takes a dropped file, or a pasted shader that is not for this tab, before the editor puts it in the open draft. */
export function acceptShaders(lab: Lab): () => void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

  function take(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer || !hasFiles(event)) return;
    take(event);
    const tile = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-channel]') : null;
    droppedFiles(event.dataTransfer).then(
      (files) => importFiles(lab, files, tile ? Number(tile.dataset.channel) : undefined),
      (error) => notices.push(notify({ text: () => textOfRefusal(labText.value.theFolder, error) })),
    );
  }

  function paste(event: ClipboardEvent): void {
    const source = withUnixLines(event.clipboardData?.getData('text/plain') ?? '');
    const isInEditor = event.target instanceof Element && event.target.closest('.cm-content') !== null;
    const found = isInEditor && source.length <= MAX_SOURCE_CHARS ? layerOfSource(source) : null;
    if (found === null) return;
    const layer = placeOf(lab, found, source);
    const isOnePass = splitSections(source).sections[0].firstLine === 1;
    if (layer === lab.layer.value && isOnePass) return;
    take(event);
    openAsDraft(lab, layer, source, '');
  }

  return listenTo(window, { drop, paste, dragover: (event) => hasFiles(event) && take(event) }, { capture: true });
}
