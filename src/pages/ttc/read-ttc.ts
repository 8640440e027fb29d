import * as v from 'valibot';
import { decodeText, withoutFence } from '../../engine/decode-text.ts';
import { isRecord } from '../../engine/format.ts';
import { shorten } from '../../engine/option-kinds.ts';
import { FRAME_MS, MAX_HANDLING_SETTING_MS } from '../../storage/settings.ts';

/** A real one has 2 or 3 kB. */
export const MAX_TTC_BYTES = 1_000_000;
export const INSTANT_SDF = 41;

/** TETR.IO stores some sliders' values as text. */
const within = (least: number, most: number) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value)),
    v.number(),
    v.minValue(least),
    v.maxValue(most),
  );
const MOST_FRAMES = Math.round(MAX_HANDLING_SETTING_MS / FRAME_MS);
const frames = within(0, MOST_FRAMES);
const flag = v.nullish(v.boolean());
const keys = v.nullish(v.pipe(v.array(v.nullable(v.string())), v.maxLength(32)));

const schema = v.object({
  handling: v.object({
    ...{ das: frames, arr: frames, dcd: v.nullish(frames), sdf: within(1, INSTANT_SDF) },
    ...{ safelock: flag, cancel: flag, may20g: flag, irs: v.nullish(v.string()), ihs: v.nullish(v.string()) },
  }),
  controls: v.optional(
    v.variant('style', [
      v.object({ style: v.picklist(['guideline', 'wasd']) }),
      v.object({
        style: v.literal('custom'),
        custom: v.object({
          ...{ moveLeft: keys, moveRight: keys, softDrop: keys, hardDrop: keys, exit: keys, retry: keys },
          ...{ rotateCW: keys, rotateCCW: keys, rotate180: keys, hold: keys },
        }),
      }),
    ]),
  ),
});

/** What we use of a TETR.IO config. */
export type Ttc = v.InferOutput<typeof schema>;

const RANGES: Record<string, [number, number]> = {
  'handling.das': [0, MOST_FRAMES],
  'handling.arr': [0, MOST_FRAMES],
  'handling.dcd': [0, MOST_FRAMES],
  'handling.sdf': [1, INSTANT_SDF],
};

/** What other files have near their beginning. The first that matches names the file. */
const FILE_SIGNATURES = {
  font: /^ttcf/,
  backup: /"format"\s*:\s*"jfso-backup"/,
  replay: /"format"\s*:\s*"jfso-(replay|match)"/,
  shader: /"format"\s*:\s*"jfso-look"|\bmainImage\s*\(|\bshade\s*\(\s*Block|"renderpass"/,
  ownFile: /"format"\s*:\s*"jfso-/,
  tetrioReplay: /"(endcontext|ismulti|gamemode)"\s*:|"events"\s*:\s*\[\s*\{\s*"frame"/,
};

export type TtcFault =
  | {
      kind:
        | keyof typeof FILE_SIGNATURES
        | 'picture'
        | 'empty'
        | 'large'
        | 'broken'
        | 'otherJson'
        | 'other'
        | 'unreadable';
    }
  | { kind: 'field'; field: string; value?: string; range?: [number, number] };

function check(value: unknown): { ttc: Ttc } | TtcFault {
  if (!isRecord(value) || !('handling' in value || 'controls' in value)) return { kind: 'otherJson' };
  if (typeof value.version === 'number' && 'bindings' in value) return { kind: 'ownFile' };
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return { ttc: output };
  const field = v.getDotPath(issues[0]) ?? '';
  const given = issues[0].path?.at(-1)?.value;
  const shown = given === undefined ? undefined : shorten(JSON.stringify(given));
  return { kind: 'field', field, value: shown, range: RANGES[field] };
}

/** Goes by what the file holds, whatever its name, and reads only the beginning of a large one. */
export async function readTtc(file: Blob): Promise<{ ttc: Ttc } | TtcFault> {
  const bytes = await file
    .slice(0, MAX_TTC_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { kind: 'unreadable' };
  const text = withoutFence(decodeText(new Uint8Array(bytes)).trim());
  const sign = (Object.keys(FILE_SIGNATURES) as (keyof typeof FILE_SIGNATURES)[]).find((name) =>
    FILE_SIGNATURES[name].test(text),
  );
  if (sign) return { kind: sign };
  if (file.type.startsWith('image/')) return { kind: 'picture' };
  if (file.size > MAX_TTC_BYTES) return { kind: 'large' };
  if (text === '') return { kind: 'empty' };
  try {
    return check(JSON.parse(text));
  } catch {
    return { kind: /^[{[]/.test(text) ? 'broken' : 'other' };
  }
}
