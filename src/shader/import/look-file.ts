import { type Fields, type Format, isRecord, readFormat } from '../../engine/format.ts';
import { LAYERS } from '../layers.ts';
import { decodePictures, encodePictures, type Pictures } from '../pictures.ts';
import { MAX_SOURCE_CHARS, withUnixLines } from '../plain-glsl.ts';
import { writeFrag } from '../write-frag.ts';
import { type FileLayer, type FileLook, type ImportedShader, ImportRefusal } from './imported.ts';

function isValue(value: unknown): boolean {
  return Number.isFinite(value) || (typeof value === 'string' && /^#[\da-f]{6}$/.test(value));
}

function checkLayer(layer: unknown): FileLayer {
  const { preset = '', source, values = {} } = isRecord(layer) ? layer : ({} as Fields);
  const hasValues = isRecord(values) && Object.values(values).every(isValue);
  if (typeof preset !== 'string' || typeof source !== 'string' || !hasValues) throw new Error('A layer is damaged.');
  return { preset, source: withUnixLines(source), values: values as FileLayer['values'] };
}

function checkLook({ name, block, backdrop, screen }: Fields): FileLook {
  return {
    name: typeof name === 'string' ? name : '',
    block: checkLayer(block),
    backdrop: checkLayer(backdrop),
    screen: screen === undefined ? undefined : checkLayer(screen),
  };
}

const LOOK_FILE_FORMAT: Format<{ look: FileLook; pictures: Pictures }> = {
  name: 'jfso-look',
  version: 1,
  schema: (value) => ({ look: checkLook(value), pictures: decodePictures(value.pictures) }),
};

export function writeLookFile(look: FileLook, pictures: Pictures): string {
  const { name: format, version } = LOOK_FILE_FORMAT;
  return `${JSON.stringify({ format, version, ...look, pictures: encodePictures(pictures) }, null, 2)}\n`;
}

export function isLookFile(json: unknown): boolean {
  return isRecord(json) && json.format === LOOK_FILE_FORMAT.name;
}

/** A shader for each layer, with the tuned values written into its text. Throws an ImportRefusal. */
export function readLookFile(file: string, json: unknown): ImportedShader[] {
  const reading = readFormat(LOOK_FILE_FORMAT, json);
  if (reading.fault) throw new ImportRefusal(file, reading.fault === 'newer' ? 'newerLook' : 'damagedLook');
  const { look, pictures } = reading.value;
  return LAYERS.flatMap((layer) => {
    const part = look[layer];
    if (!part) return [];
    // The layers open together, so one that is too large refuses them all.
    if (part.source.length > MAX_SOURCE_CHARS) throw new ImportRefusal(file, 'largeShader');
    const source = writeFrag(part.source, part.values);
    return { file, layer, name: look.name, source, pictures: new Map(pictures), notes: [], look };
  });
}
