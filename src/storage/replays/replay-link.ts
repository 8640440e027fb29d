import { type Fields, versionFault } from '../../engine/format.ts';
import { allOptions, HANDLING_OPTIONS } from '../../engine/options.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { REPLAY_FORMAT } from '../../engine/replay/replay.ts';
import type { NotedReplay } from './game.ts';
import { dateOrZero, gameOfFileValue } from './replay-file.ts';

/** Firefox takes no longer address. That is some six hours of fast modern play. */
export const MAX_LINK_CHARS = 1_000_000;
export const LINK_ROUTE = '/link/';

/** Every link starts with these, in this order. Then come later versions' options, each as `name-text`, and the log. */
const POSITIONAL = [
  ...['version', 'revision', 'rules', 'mode', 'seed', 'level', 'kicks', 'das', 'arr', 'softDrop', 'dasCut'],
  ...['dropGuard', 'initialActions', 'gravity', 'held', 'queue', 'board'],
  ...['phase', 'time', 'score', 'lastLevel', 'lines', 'pieces', 'playedAt', 'assisted'],
];
/** A log may end in `_` or `-`, which a chat program would take for punctuation and leave out of the link. */
const END = 'end';

/** The named fields of a link of this version. `has` says which of those that it may leave out are there. */
function namedFieldsOf(version: number, has: (name: string) => boolean): string[] {
  const options = Object.entries(allOptions()).flatMap(([name, { added }]) =>
    added && added.version <= version && (!added.sparse || has(name)) ? name : [],
  );
  return has('cheeseLeft') ? [...options, 'cheeseLeft'] : options;
}

/** Text that is not of the type stays text, for the replay's check to refuse by name. */
export function parseAs(type: string, text: string): unknown {
  if (type === 'number' && /^-?\d+$/.test(text)) return Number(text);
  return type === 'boolean' && /^[01]$/.test(text) ? text === '1' : text;
}

/** What follows `#/replays` in a game's link. Nothing in it needs escaping, and nothing is compressed. */
export function writeReplayLink({ replay, playedAt, assisted }: NotedReplay): string {
  const { options, result } = replay;
  const notes = { lastLevel: result.level, playedAt: Math.floor(playedAt / 1000), assisted };
  const fields: Fields = { ...replay, ...result, ...options, ...options.handling, ...notes };
  const textOf = (name: string, value = fields[name]): unknown =>
    allOptions()[name]?.link?.write(value) ?? (typeof value === 'boolean' ? Number(value) : value);
  const named = namedFieldsOf(replay.version, (name) => name in fields).map((name) => `${name}-${textOf(name)}`);
  return LINK_ROUTE + [...POSITIONAL.map((name) => textOf(name)), ...named, replay.log, END].join('.');
}

/** A mail program may have wrapped the line. Throws a ReplayError if the link is too long. */
export function unwrapLink(link: string): string {
  if (link.length > MAX_LINK_CHARS) {
    const limit = { most: MAX_LINK_CHARS, unit: 'characters' } as const;
    throw new ReplayError('too-large', `The link is too large: the limit is ${limit.most} characters.`, { limit });
  }
  return link.replace(/\s|%20|%0[AD]/gi, '');
}

/** Takes what follows LINK_ROUTE. Throws a ReplayError that names the fault. */
export function readReplayLink(link: string): NotedReplay {
  const parts = unwrapLink(link).split('.');
  if (!/^\d*$/.test(parts[0])) throw new ReplayError('not-replay', 'This is not a link to a JF/So replay.');
  const header = { format: REPLAY_FORMAT.name, version: Number(parts[0]) };
  // A newer link may have other fields, and its version alone gets it refused.
  if (versionFault(header.version, REPLAY_FORMAT.version) === 'newer') return gameOfFileValue(header);
  const names = namedFieldsOf(header.version, (name) => parts.some((part) => part.startsWith(`${name}-`)));
  const logAt = POSITIONAL.length + names.length;
  if (parts.length <= logAt) throw new ReplayError('truncated', 'The link is truncated: it stops short.');

  const named = parts.slice(POSITIONAL.length, logAt);
  const texts = Object.fromEntries([
    ...POSITIONAL.map((name, index) => [name, parts[index]]),
    ...names.map((name) => [name, named.find((part) => part.startsWith(`${name}-`))?.slice(name.length + 1)]),
  ]);
  const options: Fields & { handling: Fields } = { handling: {} };
  for (const [name, { initial, link }] of Object.entries(allOptions())) {
    if (texts[name] === undefined) continue;
    const group = name in HANDLING_OPTIONS ? options.handling : options;
    group[name] = link ? link.read(texts[name]) : parseAs(typeof initial, texts[name]);
  }
  const number = (name: string): unknown => parseAs('number', texts[name]);
  const counts = Object.fromEntries(
    ['time', 'score', 'lines', 'pieces', 'cheeseLeft'].map((name) => [name, number(name)]),
  );
  const result = { ...counts, phase: texts.phase, level: number('lastLevel') };
  const assisted = parseAs('boolean', texts.assisted);
  const game = gameOfFileValue({
    ...header,
    revision: number('revision'),
    options,
    result,
    assisted,
    log: parts[logAt],
  });
  return { ...game, playedAt: dateOrZero(Number(texts.playedAt) * 1000) };
}
