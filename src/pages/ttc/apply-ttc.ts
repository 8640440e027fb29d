import { shorten } from '../../engine/option-kinds.ts';
import { DEFAULT_HANDLING, type Handling } from '../../engine/options.ts';
import { type Bindings, bindingsOf, type Command } from '../../input/bindings.ts';
import { KEY_PRESETS, withKeys } from '../../input/key-presets.ts';
import { FRAME_MS, type Settings } from '../../storage/settings.ts';
import { codesOf } from './key-codes.ts';
import { INSTANT_SDF, type Ttc } from './read-ttc.ts';

/** `sdf` multiplies a gravity of a row in this long. */
const SDF_ROW_MS = 333;

const COMMANDS = {
  moveLeft: 'left',
  moveRight: 'right',
  softDrop: 'softDrop',
  hardDrop: 'hardDrop',
  rotateCW: 'rotateCw',
  rotateCCW: 'rotateCcw',
  rotate180: 'rotate180',
  hold: 'hold',
  exit: 'pause',
  retry: 'restart',
} as const;
/** No game can do without these, so they keep their keys where the file has none. */
const NEEDED: readonly Command[] = ['left', 'right', 'hardDrop', 'pause', 'restart'];
const INITIAL_MODES = ['off', 'hold', 'tap'];

/** Something of the file that was not carried over. */
export type LeftOut =
  | { kind: 'unknownKey' | 'sharedKey'; key: string; command: Command }
  | { kind: 'noKey'; command: Command }
  | { kind: 'initialModes' };

/** Only 0 is instant, so nothing else rounds to it. */
const msOf = (frames: number): number => (frames > 0 ? Math.max(1, Math.round(frames * FRAME_MS)) : 0);

/** What an older file lacks stays as it is. */
function handlingOf({ das, arr, dcd, sdf, safelock, cancel, may20g }: Ttc['handling'], before: Handling): Handling {
  const handling = { ...before, das: msOf(das), arr: msOf(arr) };
  handling.softDrop = sdf === INSTANT_SDF ? 0 : Math.round(SDF_ROW_MS / sdf);
  if (dcd != null) handling.dasCut = msOf(dcd);
  if (safelock != null) handling.dropGuard = safelock ? before.dropGuard || DEFAULT_HANDLING.dropGuard : 0;
  if (cancel != null) handling.keepDas = !cancel;
  if (may20g != null) handling.prefer = may20g ? 'drop' : 'neither';
  return handling;
}

function keysOf(controls: Ttc['controls'], leftOut: LeftOut[]): Bindings {
  if (controls?.style !== 'custom') return controls ? KEY_PRESETS[controls.style] : {};
  const keys: Bindings = {};
  const taken = new Set<string>();
  for (const [name, command] of Object.entries(COMMANDS)) {
    const codes: string[] = [];
    for (const key of new Set(controls.custom[name as keyof typeof COMMANDS])) {
      if (!key) continue;
      const known = codesOf(key);
      if (known.length === 0) leftOut.push({ kind: 'unknownKey', key: shorten(key), command });
      for (const code of known.filter((one) => !codes.includes(one))) {
        if (taken.has(code)) leftOut.push({ kind: 'sharedKey', key: code, command });
        else codes.push(code);
        taken.add(code);
      }
    }
    if (codes.length > 0 || !NEEDED.includes(command)) keys[command] = codes;
    else leftOut.push({ kind: 'noKey', command });
  }
  // TETR.IO has no pause, so ours keeps its letter beside the key that leaves a game there.
  if (keys.pause && !taken.has('KeyP')) keys.pause = ['LetterP', ...keys.pause];
  return keys;
}

/** The settings with a config's handling, and its keys for modern and versus. */
export function applyTtc(before: Settings, ttc: Ttc): { settings: Settings; leftOut: LeftOut[] } {
  const leftOut: LeftOut[] = [];
  const settings = { ...before, handling: handlingOf(ttc.handling, before.handling) };

  const modes = [ttc.handling.irs, ttc.handling.ihs].filter((mode) => mode != null);
  const known = modes.filter((mode) => INITIAL_MODES.includes(mode));
  if (known.length < modes.length || new Set(modes).size > 1) leftOut.push({ kind: 'initialModes' });
  if (known.length > 0) {
    settings.initialActions = known.includes('hold');
    settings.handling.countdownTaps = known.includes('tap');
  }

  const rebound = withKeys(bindingsOf('modern', before), keysOf(ttc.controls, leftOut)) as Record<string, string[]>;
  if (Object.keys(rebound).length > 0) {
    settings.bindings = { ...before.bindings, modern: { ...before.bindings.modern, ...rebound } };
  }
  return { settings, leftOut };
}
