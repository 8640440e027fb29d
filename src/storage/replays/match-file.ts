import type { Fields } from '../../engine/format.ts';
import { checkMatchReplay, type MatchReplay } from '../../engine/match/replay.ts';
import { damaged } from '../../engine/replay/replay.ts';
import type { NotedMatch } from './game.ts';
import { notesOfFileValue } from './replay-file.ts';

export const MAX_NAME_CHARS = 64;

/** The match in a file's JSON value, checked but for the inside of its logs. */
export function matchOfFileValue(value: unknown): NotedMatch {
  const replay = checkMatchReplay(value);
  const { names = replay.players.map(() => '') } = value as Fields;
  const isName = (name: unknown): boolean => typeof name === 'string' && name.length <= MAX_NAME_CHARS;
  if (!Array.isArray(names) || names.length !== replay.players.length || !names.every(isName)) {
    damaged(`its "names" are not one for each player, of at most ${MAX_NAME_CHARS} characters`, 'names');
  }
  const options = replay.players.map(({ game }) => game.options);
  return { replay, names, ...notesOfFileValue(value as Fields, options) };
}

/** Every figure that a match's replay claims, by a name such as `winner` or `players[1].attack`. */
export function figuresOf({ result, players }: MatchReplay): Fields {
  const own = players.flatMap(({ attack, game }, index) =>
    Object.entries({ ...game.result, attack }).map(([name, value]) => [`players[${index}].${name}`, value]),
  );
  return { ...result, ...Object.fromEntries(own) };
}

/** The figures in which playing a match gave something other than it claims. */
export function matchMismatchesOf(claimed: MatchReplay, played: MatchReplay): string[] {
  const [claims, figures] = [figuresOf(claimed), figuresOf(played)];
  return Object.keys(figures).filter((name) => figures[name] !== claims[name]);
}
