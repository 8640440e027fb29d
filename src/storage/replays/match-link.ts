import { versionFault } from '../../engine/format.ts';
import { MATCH_FORMAT } from '../../engine/match/replay.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { damaged } from '../../engine/replay/replay.ts';
import type { NotedMatch } from './game.ts';
import { matchOfFileValue } from './match-file.ts';
import { LINK_ROUTE, parseAs, readReplayLink, unwrapLink, writeReplayLink } from './replay-link.ts';

export const MATCH_LINK_ROUTE = '/match/';
const END = 'end';

/** Hexadecimal UTF-8, which no browser or chat program escapes or cuts. */
function packName(name: string): string {
  return [...new TextEncoder().encode(name)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function unpackName(text: string): string {
  if (!/^([\da-f]{2})*$/.test(text)) damaged('a name in its link cannot be read', 'names');
  return new TextDecoder().decode(Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)));
}

/** What follows `#/replays` in a match's link. Each player's part ends with their game, as in a game's link. */
export function writeMatchLink({ replay, names, ...notes }: NotedMatch): string {
  const { phase, time, winner } = replay.result;
  const header = [replay.version, phase, time, winner, replay.order].concat(replay.onlineUntil ?? []).join('.');
  const players = replay.players.map(({ handicap, attack, game }, index) => {
    const link = writeReplayLink({ ...notes, replay: game }).slice(LINK_ROUTE.length);
    return [packName(names[index]), handicap, attack, link].join('.');
  });
  return MATCH_LINK_ROUTE + [header, ...players, END].join('/');
}

/** Takes what follows MATCH_LINK_ROUTE. Throws a ReplayError that names the fault. */
export function readMatchLink(link: string): NotedMatch {
  const [header, ...parts] = unwrapLink(link).split('/');
  const [version, phase, time, winner, order, until] = header.split('.');
  const named = { format: MATCH_FORMAT.name, version: parseAs('number', version) };
  // A newer link may have other fields, and its version alone gets it refused.
  if (versionFault(named.version, MATCH_FORMAT.version) === 'newer') return matchOfFileValue(named);
  // A sentence's punctuation may follow the end.
  const end = parts.findIndex((part) => /^end\W*$/.test(part));
  if (end < 1) throw new ReplayError('truncated', 'The link is truncated: it stops short.');

  const players = parts.slice(0, end).map((part) => {
    const [name, handicap, attack, ...game] = part.split('.');
    const { replay, ...notes } = readReplayLink(game.join('.'));
    return { name, notes, game: replay, handicap: parseAs('number', handicap), attack: parseAs('number', attack) };
  });
  const result = { phase, time: parseAs('number', time), winner: winner === '' ? null : parseAs('number', winner) };
  const names = players.map(({ name }) => unpackName(name));
  const { assisted, playedAt } = players[0].notes;
  const onlineUntil = until === undefined ? undefined : parseAs('number', until);
  return { ...matchOfFileValue({ ...named, result, players, order, onlineUntil, names, assisted }), playedAt };
}
