import { withUnixLines } from '../plain-glsl.ts';
import { type ImportedShader, type ImportNote, ImportRefusal, stemOf } from './imported.ts';
import { replacementFor } from './shadertoy-media.ts';

type Fields = Record<string, unknown>;

interface Pass {
  /** As in `#pragma pass`, or `sound`. */
  name: string;
  code: string;
  inputs: Fields[];
}

const BUFFERS = ['buffer_a', 'buffer_b', 'buffer_c', 'buffer_d'];
/** The ids of Buffer A to D: in the API's JSON, and in the site's. */
const BUFFER_IDS = ['257', '258', '259', '260', '4dXGR8', 'XsXGR8', '4sXGR8', 'XdfGR8'];
const CUBE_A_IDS = ['41', '4dX3Rr'];
const OTHER_PASSES = new Map(Object.entries({ common: 'common', cubemap: 'cube_a', image: 'image', sound: 'sound' }));
const LICENCE = /licen[cs]e|copyright|creative commons|\bcc[ -]?(by|0)\b|public domain|all rights reserved|©/i;
const DEFAULT_LICENCE = 'Shadertoy’s default licence is CC BY-NC-SA 3.0, unless the code says otherwise.';
const MAX_LICENCE_LINES = 4;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const textOf = (value: unknown): string => (['string', 'number', 'boolean'].includes(typeof value) ? `${value}` : '');
/** Safe in a `//` comment, which a final backslash would carry on to the next line. */
const oneLine = (value: unknown): string =>
  textOf(value)
    .replace(/[\s\p{Cc}\\]+/gu, ' ')
    .trim();

function bufferOfId(id: unknown): string | undefined {
  return BUFFERS[BUFFER_IDS.indexOf(textOf(id)) % BUFFERS.length];
}

/** The shaders in a file of the API's shape, of the site's, or in a list of either. */
export function shadertoyEntries(file: string, json: unknown): Fields[] {
  const list = Array.isArray(json) ? json : fieldsOf(json).shaders;
  const entries = listOf(Array.isArray(list) ? list : [json]).map((entry) => fieldsOf(entry.Shader ?? entry));
  if (!entries.some(({ renderpass }) => Array.isArray(renderpass))) throw new ImportRefusal(file, 'notShadertoy');
  return entries;
}

function passNameOf({ type, name, outputs }: Fields): string | undefined {
  if (type !== 'buffer') return OTHER_PASSES.get(textOf(type));
  return bufferOfId(listOf(outputs)[0]?.id) ?? BUFFERS['ABCD'.indexOf(textOf(name).at(-1) ?? '?')];
}

/** In the order in which they run. */
function passesOf(file: string, renderpass: unknown): Pass[] {
  const passes: Pass[] = [];
  for (const [index, fields] of listOf(renderpass).entries()) {
    const name = passNameOf(fields);
    if (!name || typeof fields.code !== 'string' || passes.some((pass) => pass.name === name)) {
      throw new ImportRefusal(file, 'badPass', oneLine(fields.name) || `renderpass[${index}]`);
    }
    passes.push({ name, code: withUnixLines(fields.code), inputs: listOf(fields.inputs) });
  }
  if (!passes.some(({ name }) => name === 'image')) throw new ImportRefusal(file, 'badPass', 'Image');
  const rankOf = ({ name }: Pass): number => ['common', 'buffer', 'cube', 'image'].indexOf(name.split('_')[0]);
  return passes.sort((a, b) => rankOf(a) - rankOf(b));
}

/** The pass that an input reads, if it reads one. */
function passReadBy(kind: string, id: unknown, path: string): string | undefined {
  if (kind === 'buffer') return bufferOfId(id) ?? BUFFERS[Number(/buffer0(\d)/.exec(path)?.[1])];
  const isCubeA = kind === 'cubemap' && (CUBE_A_IDS.includes(textOf(id)) || path.includes('previz/cubemap'));
  return isCubeA ? 'cube_a' : undefined;
}

/** A pass's `#pragma channel` lines. Adds a note for each input that is not what the author chose. */
function channelLines(pass: Pass, passes: readonly Pass[], notes: ImportNote[]): string[] {
  const byChannel = new Map(pass.inputs.map((input) => [textOf(input.channel), input]));
  return [0, 1, 2, 3].flatMap((channel) => {
    const input = byChannel.get(`${channel}`);
    if (!input) return [];
    const kind = oneLine(input.ctype ?? input.type);
    const path = textOf(input.src ?? input.filepath);
    const read = passReadBy(kind, input.id, path);
    const isRead = passes.some(({ name }) => name === read);
    const media = isRead ? null : replacementFor(kind, path);
    const source = isRead ? read : kind === 'keyboard' ? kind : media?.name;
    if (!source || media?.isStandIn) {
      notes.push({ kind: 'channel', pass: pass.name, channel, input: kind, standIn: source ?? null });
    }
    if (!source) return [];

    const { filter, wrap, vflip, srgb } = fieldsOf(input.sampler);
    const words = [source];
    if (filter === 'nearest' || filter === 'mipmap') words.push(filter);
    if (wrap === 'repeat') words.push(wrap);
    // Shadertoy stores these two for every input, but applies them only to what it loads from a picture.
    const isPicture = media && ['texture', 'cubemap', 'video', 'webcam'].includes(kind);
    if (isPicture && textOf(vflip) === 'true') words.push('flip');
    if (isPicture && textOf(srgb) === 'true') words.push('srgb');
    return `#pragma channel ${channel} ${words.join(' ')}`;
  });
}

/** What the passes' opening comments say of their licence. The comments themselves stay where they are. */
function licenceLines(passes: readonly Pass[]): string[] {
  const openings = passes.map(({ code }) => /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(code.slice(0, 10_000))?.[0] ?? '');
  const lines = openings.reverse().flatMap((opening) => opening.split('\n').filter((line) => LICENCE.test(line)));
  return [...new Set(lines.map((line) => oneLine(line.replace(/\/\*|\*\/|^[\s/*]+/g, ''))))].slice(
    0,
    MAX_LICENCE_LINES,
  );
}

/** One of `shadertoyEntries`, as a text in sections under a header that credits its author. */
export function readShadertoy(file: string, { info, renderpass }: Fields): ImportedShader {
  const [title, author, id] = ['name', 'username', 'id'].map((key) => oneLine(fieldsOf(info)[key]));
  const name = title || oneLine(stemOf(file));
  const all = passesOf(file, renderpass);
  const passes = all.filter((pass) => pass.name !== 'sound');
  const licence = licenceLines(passes);
  const header = [
    author ? `“${name}” by ${author}` : `“${name}”`,
    ...(/^\w{6}$/.test(id) ? [`https://www.shadertoy.com/view/${id}`] : []),
    ...(licence.length > 0 ? licence : [DEFAULT_LICENCE]),
  ];
  const notes: ImportNote[] = [];
  const sections = passes.flatMap((pass) => [
    `#pragma pass ${pass.name}`,
    ...(pass.name === 'common' ? [] : channelLines(pass, passes, notes)),
    // The empty line keeps a final backslash from joining the next section's pragma.
    `${pass.code.trimEnd()}\n`,
  ]);
  if (all.length > passes.length) notes.push({ kind: 'sound' });
  const source = [...header.map((line) => `// ${line}`), ...sections].join('\n');
  return { file, layer: 'backdrop', name, source, pictures: new Map(), notes };
}
