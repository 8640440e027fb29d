import { ACTIONS, type Action } from '../actions.ts';
import { type Fields, versionFault } from '../format.ts';
import { ADDED_ENTRIES, type LogEntry } from '../log.ts';
import { MAX_HANDLING_MS } from '../option-kinds.ts';
import * as options from '../options.ts';
import { type BitReader, type BitWriter, createBitReader, createBitWriter } from './bits.ts';
import { damagedLog, ReplayError } from './error.ts';

/*
 * An entry is a code, then the milliseconds since the entry before. A key's edges alternate, so
 * a code only names the key. While any key is down, one bit comes first: 0 releases the newest.
 */
const ACTION_BITS = 3;
/** In place of the last action: two more bits say what follows. */
const ESCAPE = ACTIONS.length - 1;
const ESCAPE_BITS = 2;
const Escaped = { lastAction: 0, carry: 1, tune: 2, end: 3 } as const;
/**
 * Version 1 has no free code, so later kinds take the code of `tune`, with a `das` that it refuses as out of range.
 * The first is a tuning as JSON, for one with later options. ADDED_ENTRIES follow.
 */
const ADDED_KINDS = { first: 2 ** 30, count: 64 };
const ASCII_BITS = 7;

function toggle(down: Action[], action: Action): 'press' | 'release' {
  const index = down.indexOf(action);
  if (index < 0) down.push(action);
  else if (index === down.length - 1) down.pop();
  else down.splice(index, 1);
  return index < 0 ? 'press' : 'release';
}

function writeTuning(out: BitWriter, tuning: options.Tuning): void {
  const version = options.versionNeededBy(tuning);
  if (version === 1) {
    for (const name of options.HANDLING_TIMES) out.number(tuning.handling[name]);
    out.bits(Number(tuning.initialActions), 1);
    out.bits(Number(tuning.gravity), 1);
    return;
  }
  const json = JSON.stringify(options.withoutLaterOptions(version, tuning));
  out.number(ADDED_KINDS.first);
  out.number(version);
  out.number(json.length);
  for (const char of json) out.bits(char.charCodeAt(0), ASCII_BITS);
}

function writeAdded(out: BitWriter, entry: LogEntry): void {
  const index = ADDED_ENTRIES.findIndex(({ type }) => type === entry.type);
  out.number(ADDED_KINDS.first + 1 + index);
  for (const name of ADDED_ENTRIES[index].fields) out.number(Reflect.get(entry, name));
}

function refuseNewer(): never {
  throw new ReplayError('newer', 'The replay is from a newer JF/So: its log has an entry that this one cannot read.');
}

function readJsonTuning(input: BitReader): options.Tuning {
  const version = input.number();
  if (versionFault(version, options.newestOptionsVersion()) === 'newer') refuseNewer();
  let json = '';
  for (let left = input.number(); left > 0; left--) json += String.fromCharCode(input.bits(ASCII_BITS));
  try {
    return options.tuningOf(options.resolveOptions(JSON.parse(json), version));
  } catch {
    throw damagedLog('its log has settings that cannot be read');
  }
}

/** What follows the code of `tune`, up to the entry's time. */
function readTuneOrAdded(input: BitReader): Fields {
  const first = input.number();
  const kind = first - ADDED_KINDS.first;
  if (kind === 0) return { type: 'tune', tuning: readJsonTuning(input) };
  if (kind > 0 && kind < ADDED_KINDS.count) {
    const { type, fields } = ADDED_ENTRIES[kind - 1] ?? refuseNewer();
    return { type, ...Object.fromEntries(fields.map((name) => [name, input.number()])) };
  }
  const handling = options.resolveHandling({}, 1);
  for (const name of options.HANDLING_TIMES) {
    handling[name] = name === 'das' ? first : input.number();
    if (handling[name] <= MAX_HANDLING_MS) continue;
    throw damagedLog(`its log sets "${name}" out of range`);
  }
  return { type: 'tune', tuning: { handling, initialActions: input.bits(1) === 1, gravity: input.bits(1) === 1 } };
}

/** Packs a log piecemeal: an entry then takes two bytes or so, where its object took about sixty. */
export interface LogPacker {
  add(entries: readonly LogEntry[]): void;
  /** The packed log so far, from character `start` on. Only its last two characters can change as it grows. */
  text(start?: number): string;
}

export function createLogPacker(): LogPacker {
  const out = createBitWriter();
  const down: Action[] = [];
  let time = 0;

  function writeCode(code: number, escaped: number): void {
    if (down.length > 0) out.bits(1, 1);
    out.bits(code, ACTION_BITS);
    if (code === ESCAPE) out.bits(escaped, ESCAPE_BITS);
  }

  function write(entry: LogEntry): void {
    if (!('action' in entry)) {
      writeCode(ESCAPE, Escaped.tune);
      if (entry.type === 'tune') writeTuning(out, entry.tuning);
      else writeAdded(out, entry);
    } else {
      if (entry.type === 'carry') {
        writeCode(ESCAPE, Escaped.carry);
        out.bits(ACTIONS.indexOf(entry.action), ACTION_BITS);
      } else if (down.length > 0 && entry.action === down[down.length - 1]) {
        out.bits(0, 1);
      } else {
        writeCode(ACTIONS.indexOf(entry.action), Escaped.lastAction);
      }
      toggle(down, entry.action);
    }
    out.number(entry.time - time);
    time = entry.time;
  }

  return {
    add(entries) {
      for (const entry of entries) write(entry);
    },
    text(start = 0) {
      // The end's code is all ones, and so is the bit before it while a key is down.
      const count = Math.sign(down.length) + ACTION_BITS + ESCAPE_BITS;
      return out.textEndingIn((1 << count) - 1, count, start);
    },
  };
}

export function packLog(log: readonly LogEntry[]): string {
  const packer = createLogPacker();
  packer.add(log);
  return packer.text();
}

/** Reads an entry at a time, so that a long log need be neither held whole nor read at once. */
export function* readLog(text: string): Generator<LogEntry, void> {
  const input = createBitReader(text);
  const down: Action[] = [];
  let time = 0;

  function readTime(): number {
    time += input.number();
    return time;
  }

  for (;;) {
    const releasesNewest = down.length > 0 && input.bits(1) === 0;
    const code = releasesNewest ? ACTIONS.indexOf(down[down.length - 1]) : input.bits(ACTION_BITS);
    const escaped = code === ESCAPE && !releasesNewest ? input.bits(ESCAPE_BITS) : Escaped.lastAction;
    if (escaped === Escaped.end) break;
    if (escaped === Escaped.tune) {
      yield { ...readTuneOrAdded(input), time: readTime() } as LogEntry;
    } else {
      const action = ACTIONS[escaped === Escaped.carry ? input.bits(ACTION_BITS) : code];
      const edge = toggle(down, action);
      yield { type: escaped === Escaped.carry ? 'carry' : edge, time: readTime(), action };
    }
  }
  if (input.hasMore()) throw damagedLog('its log goes on after its end');
}

export function unpackLog(text: string): LogEntry[] {
  return [...readLog(text)];
}
