import { HANDLING_NAMES } from '../../engine/options.ts';
import { ReplayError } from '../../engine/replay/error.ts';
import { REPLAY_FORMAT, REPLAY_VERSION } from '../../engine/replay/replay.ts';
import type { NotedReplay } from './game.ts';
import { dateOrZero, gameOfFileValue } from './replay-file.ts';

/** Firefox takes no longer address. That is some six hours of fast modern play. */
export const MAX_LINK_CHARS = 1_000_000;
export const LINK_ROUTE = '/link/';

/** In the order of the link. The order is the format. */
const FIELDS = [
  ...(['version', 'revision', 'rules', 'mode', 'seed', 'level', 'kicks'] as const),
  ...HANDLING_NAMES,
  ...(['initialActions', 'gravity', 'held', 'queue', 'board'] as const),
  ...(['phase', 'time', 'score', 'lastLevel', 'lines', 'pieces', 'playedAt', 'assisted', 'log'] as const),
];
/** A log may end in `_` or `-`, which a chat program would take for punctuation and leave out of the link. */
const END = 'end';

type Field = (typeof FIELDS)[number];

/** What follows `#/replays` in a game's link. Nothing in it needs escaping, and nothing is compressed. */
export function writeReplayLink({ replay, playedAt, assisted }: NotedReplay): string {
  const { options, result } = replay;
  const fields: Record<Field, string | number | boolean> = {
    ...replay,
    ...result,
    ...options,
    ...options.handling,
    lastLevel: result.level,
    kicks: options.kicks.replace('+', 'plus'),
    board: options.board.join('-').replaceAll('.', '_').replaceAll('#', 'x'),
    playedAt: Math.floor(playedAt / 1000),
    assisted,
  };
  const texts = FIELDS.map((name) => (typeof fields[name] === 'boolean' ? Number(fields[name]) : fields[name]));
  return `${LINK_ROUTE}${texts.join('.')}.${END}`;
}

/** Takes what follows LINK_ROUTE. Throws a ReplayError that names the fault. */
export function readReplayLink(text: string): NotedReplay {
  if (text.length > MAX_LINK_CHARS) {
    throw new ReplayError('too-large', `The link is too large: the limit is ${MAX_LINK_CHARS} characters.`);
  }
  // A mail program may have wrapped the line.
  const texts = text.replace(/\s|%20|%0[AD]/gi, '').split('.', FIELDS.length);
  const textOf = (name: Field): string => texts[FIELDS.indexOf(name)];
  const number = (name: Field): number | string => (/^-?\d+$/.test(textOf(name)) ? Number(textOf(name)) : textOf(name));
  const flag = (name: Field): boolean | string => (/^[01]$/.test(textOf(name)) ? textOf(name) === '1' : textOf(name));

  if (!/^\d*$/.test(texts[0])) throw new ReplayError('not-replay', 'This is not a link to a JF/So replay.');
  const version = Number(texts[0]);
  // A newer link may have other fields, and its version alone gets it refused.
  if (version > REPLAY_VERSION) return gameOfFileValue({ format: REPLAY_FORMAT, version });
  if (texts.length < FIELDS.length) throw new ReplayError('truncated', 'The link is truncated: it stops short.');

  const game = gameOfFileValue({
    format: REPLAY_FORMAT,
    version,
    revision: number('revision'),
    options: {
      rules: textOf('rules'),
      mode: textOf('mode'),
      seed: number('seed'),
      level: number('level'),
      kicks: textOf('kicks').replace('plus', '+'),
      handling: Object.fromEntries(HANDLING_NAMES.map((name) => [name, number(name)])),
      initialActions: flag('initialActions'),
      gravity: flag('gravity'),
      held: textOf('held'),
      queue: textOf('queue'),
      board: textOf('board').replaceAll('_', '.').replaceAll('x', '#').split('-').filter(Boolean),
    },
    result: {
      phase: textOf('phase'),
      time: number('time'),
      score: number('score'),
      level: number('lastLevel'),
      lines: number('lines'),
      pieces: number('pieces'),
    },
    assisted: flag('assisted'),
    log: textOf('log'),
  });
  return { ...game, playedAt: dateOrZero(Number(textOf('playedAt')) * 1000) };
}
