import { textOf } from '../import/file-text.ts';
import { type ImportedShader, ImportRefusal, type SourceFile, stemOf } from '../import/imported.ts';
import { MAX_PICTURE_BYTES, pictureIdOf } from '../pictures.ts';
import { MAX_SOURCE_CHARS, plainGlsl } from '../plain-glsl.ts';
import { PICTURE_PREFIX } from '../sections.ts';
import { baseNameOf, closestFile, resolvePath } from './paths.ts';
import { type Entry, readEntries, readPreset } from './preset.ts';
import { joinRetroArch } from './sections.ts';
import { DEFAULT_SOURCE_LINES, SOURCE_LINES } from './sizes.ts';

/** Gives the file at a path, if there is one. */
export type FindFile = (path: string) => SourceFile | undefined;

/** Files that include each other twice double at each step, so a preset may read no more than this many. */
const MAX_READS = 256;
const REFERENCE = /^[ \t]*#[ \t]*reference[ \t]+"?([^"\n]+)/gim;
const INCLUDE = /^ *# *include *["<]([^">]+)/;
const PARAMETER = /^([ \t]*#[ \t]*pragma[ \t]+parameter[ \t]+(\w+)[ \t]*"[^"\n]*"[ \t]*)[-+.\w]+/gm;
const RESOLUTION = `#pragma parameter ${SOURCE_LINES} "Source resolution, in lines" ${DEFAULT_SOURCE_LINES}.0 96.0 1080.0 8.0`;

export const isPresetFile = (name: string): boolean => /\.glslp$/i.test(name);

/** One file holds both stages, each under its macro. */
export function isPassFile(name: string, text: string): boolean {
  return /\.glsl$/i.test(name) && /^[ \t]*#[ \t]*(el)?if.*\bVERTEX\b/m.test(text);
}

/** Reads the files that one preset names, and remembers those that are missing. */
function startReading(root: SourceFile, find: FindFile) {
  const missing = new Set<string>();
  let reads = 0;

  function open(from: string, path: string): SourceFile | undefined {
    if (++reads > MAX_READS) throw new ImportRefusal(root.name, 'presetCircle', path);
    const file = find(resolvePath(from, path.trim()));
    if (!file) missing.add(path.trim());
    return file;
  }

  /** Each entry comes with the file that has it, as its path starts from there. */
  function entriesOf(file: SourceFile): Map<string, Entry & { from: string }> {
    const text = textOf(file);
    const referenced = [...text.matchAll(REFERENCE)].flatMap(([, path]) => open(file.name, path) ?? []);
    const own = [...readEntries(text)].map(([key, entry]) => [key, { ...entry, from: file.name }] as const);
    return new Map([...referenced.flatMap((base) => [...entriesOf(base)]), ...own]);
  }

  function codeOf(file: SourceFile): string {
    const text = textOf(file);
    if (!text.includes('include')) return text;
    const plain = plainGlsl(text).split('\n');
    let chars = 0;
    const lines = text.split('\n').map((line, index) => {
      const path = INCLUDE.exec(plain[index])?.[1];
      const included = path && open(file.name, path);
      const code = included ? codeOf(included) : line;
      chars += included ? code.length : 0;
      if (chars > MAX_SOURCE_CHARS * 2) throw new ImportRefusal(root.name, 'largeShader');
      return code;
    });
    return lines.join('\n');
  }

  function refuseMissing(): void {
    if (missing.size > 0) throw new ImportRefusal(root.name, 'presetMissing', [...missing].join(', '));
  }

  return { open, entriesOf, codeOf, refuseMissing };
}

/** It keeps the comments at the top, where the licence is. */
function withoutComments(code: string): string {
  const [top] = /^(?:\s|#(?:version|pragma).*|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(code) ?? [''];
  return (
    top +
    plainGlsl(code.slice(top.length))
      .replace(/^ +| +$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
  );
}

function screenOf(file: SourceFile, keys: string[], codes: [string, string][]): Omit<ImportedShader, 'pictures'> {
  const join = (shorten: (code: string) => string): string =>
    joinRetroArch({
      header: '',
      sections: [
        { name: 'preset', isPreset: true, code: [RESOLUTION, '', ...keys, ''].join('\n') },
        ...codes.map(([name, code]) => ({ name, isPreset: false, code: shorten(code) })),
      ],
    });
  const whole = join((code) => code);
  const isLong = whole.length > MAX_SOURCE_CHARS;
  const source = isLong ? join(withoutComments) : whole;
  return {
    file: file.name,
    layer: 'screen',
    name: stemOf(file.name),
    source,
    notes: isLong ? [{ kind: 'comments' }] : [],
  };
}

function sectionNameOf(file: SourceFile, taken: Iterable<string>): string {
  const names = new Set(['preset', ...taken]);
  const stem = stemOf(file.name).replace(/[^\w.+-]/g, '_') || 'pass';
  let name = stem;
  for (let copy = 2; names.has(name); copy++) name = `${stem}-${copy}`;
  return name;
}

/** A `.glsl` with no preset is one pass, from the source to the screen. */
export function importPass(file: SourceFile, find: FindFile): ImportedShader {
  const { codeOf, refuseMissing } = startReading(file, find);
  const [name, code] = [sectionNameOf(file, []), codeOf(file)];
  refuseMissing();
  const keys = ['shaders = 1', `shader0 = ${name}`, 'filter_linear0 = false'];
  return { ...screenOf(file, keys, [[name, code]]), pictures: new Map() };
}

export function importPreset(file: SourceFile, find: FindFile): ImportedShader {
  const { open, entriesOf, codeOf, refuseMissing } = startReading(file, find);
  const entries = entriesOf(file);
  refuseMissing();
  const preset = readPreset(entries);
  if ('fault' in preset) throw new ImportRefusal(file.name, preset.fault, preset.key);

  const values = new Map([...entries].map(([key, { value }]) => [key, value]));
  const openEntry = ({ key, value }: Entry) => open(entries.get(key)?.from ?? file.name, value);
  const names = new Map<string, string>();
  const codes: [string, string][] = [];
  for (const { shader } of preset.passes) {
    const part = openEntry(shader);
    if (!part) continue;
    const name = names.get(part.name) ?? sectionNameOf(part, names.values());
    if (!names.has(part.name)) codes.push([name, codeOf(part)]);
    names.set(part.name, name);
    values.set(shader.key, name);
  }
  const pictures: ImportedShader['pictures'] = new Map();
  for (const texture of preset.textures) {
    const part = openEntry(texture.file);
    if (!part) continue;
    if (part.bytes.length > MAX_PICTURE_BYTES) throw new ImportRefusal(baseNameOf(part.name), 'largeFile');
    const id = pictureIdOf(part.bytes);
    pictures.set(id, part.bytes);
    values.set(texture.file.key, PICTURE_PREFIX + id);
  }
  refuseMissing();

  // A value moves from the preset into its pragma, where the lab reads and writes it.
  const moved = new Set(['parameters']);
  for (const section of codes) {
    section[1] = section[1].replace(PARAMETER, (pragma, start: string, id: string) => {
      const value = Number.parseFloat(entries.get(id)?.value ?? '');
      if (!Number.isFinite(value)) return pragma;
      moved.add(id);
      return start + (Number.isInteger(value) ? value.toFixed(1) : value);
    });
  }
  const keys = [...values].flatMap(([key, value]) => (moved.has(key) ? [] : `${key} = "${value}"`));
  return { ...screenOf(file, keys, codes), pictures };
}

export function findAmong(files: readonly SourceFile[]): FindFile {
  return (path) => closestFile(files, path);
}
