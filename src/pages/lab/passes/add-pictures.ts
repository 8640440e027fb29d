import { decodePicture } from '../../../render/channels/pictures.ts';
import { MAX_PICTURE_BYTES, pictureIdOf } from '../../../shader/pictures.ts';
import { CHANNEL_COUNT, PICTURE_PREFIX } from '../../../shader/sections.ts';
import { storePictures } from '../../../storage/looks/pictures.ts';
import { labText } from '../../../text/lab.ts';
import { notify } from '../../../ui/notices.tsx';
import type { GivenFile } from '../choose-files.ts';
import type { LayerEditor } from '../layer-editor.ts';
import { Refusal, textOfRefusal } from '../refusal.ts';
import { bindChannel, boundTo, channelsOf, hasChannels } from './bindings.ts';

/** Returns its id. Throws a Refusal. */
async function storePicture(file: File): Promise<string> {
  if (file.size > MAX_PICTURE_BYTES) throw new Refusal('largePicture');
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Without the file's type, as the renderer will get it.
  const bitmap = await decodePicture(new Blob([bytes]));
  if (typeof bitmap === 'string') throw new Refusal(bitmap === 'largePicture' ? bitmap : 'notPicture');
  bitmap.close();
  const id = pictureIdOf(bytes);
  await storePictures(new Map([[id, bytes]]));
  return id;
}

/** Binds the first to `channel` if it is given, and the rest to the free channels of the pass in view. */
export async function addPictures(editor: LayerEditor, files: readonly GivenFile[], channel?: number): Promise<void> {
  const { passes } = editor;
  for (const [at, { path, file }] of files.slice(0, CHANNEL_COUNT + 1).entries()) {
    try {
      const source = PICTURE_PREFIX + (await storePicture(file));
      if (!hasChannels(passes.active.value)) passes.activeName.value = 'image';
      if (!hasChannels(passes.active.value)) throw new Refusal('noChannel');
      const index = (at === 0 ? channel : undefined) ?? channelsOf(editor).indexOf(null);
      if (index < 0) throw new Refusal('noChannel');
      bindChannel(editor, index, boundTo(source));
      notify({ text: () => labText.value.pictureBound(path, index), brief: true });
    } catch (error) {
      notify({ text: () => textOfRefusal(labText.value.theFile(path), error) });
    }
  }
}
