import { OptionError } from '../../engine/option-kinds.ts';
import { type GameOptions, resolveOptions } from '../../engine/options.ts';
import type { SizeOption } from '../../engine/rules/modes.ts';

/** The options that a link sets. It is empty for a plain address. */
export type LinkedGame = Pick<
  GameOptions,
  'rules' | 'mode' | 'seed' | 'level' | 'queue' | 'held' | 'board' | 'fullRows' | SizeOption
>;

export interface Link {
  game: LinkedGame;
  /** Each bad parameter is left out of `game`. */
  problems: { parameter: keyof LinkedGame; error: OptionError }[];
}

const asText = (text: string): string => text;
const asInteger = (text: string): number | string => (/^-?\d+$/.test(text) ? Number(text) : text);

const READERS: Record<keyof LinkedGame, (text: string) => unknown> = {
  rules: asText,
  mode: asText,
  seed: asInteger,
  level: asInteger,
  sprintLines: asInteger,
  cheeseRows: asInteger,
  queue: asText,
  held: asText,
  board: (text) => text.replace(/x/gi, '#').split('/').filter(Boolean),
  fullRows: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
};

function gameParameterOf(name: string): keyof LinkedGame | undefined {
  return (Object.keys(READERS) as (keyof LinkedGame)[]).find((one) => one.toLowerCase() === name.trim().toLowerCase());
}

/** Other parameters are left alone: sites add their own to a link. */
export function readLink(query: string): Link {
  const link: Link = { game: {}, problems: [] };
  const given = [...new URLSearchParams(query)];
  const fullRows = given.some(([name, text]) => gameParameterOf(name) === 'fullRows' && text.trim() === 'true');
  for (const [name, text] of given) {
    const parameter = gameParameterOf(name);
    if (!parameter || text.trim() === '') continue;
    try {
      const options = resolveOptions({ fullRows, [parameter]: READERS[parameter](text.trim()) });
      Object.assign(link.game, { [parameter]: options[parameter] });
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      link.problems.push({ parameter, error });
    }
  }
  return link;
}

/** `query` with `game` in place of the game that it held. */
export function writeLink(query: string, game: LinkedGame): string {
  const others = [...new URLSearchParams(query)].filter(([name]) => !gameParameterOf(name));
  const { board, ...plain } = game;
  const written = new URLSearchParams([...Object.entries(plain).map(([name, value]) => [name, `${value}`]), ...others]);
  const rows = board?.length ? [`board=${board.join('/').replaceAll('#', 'x')}`] : [];
  const text = [`${written}`, ...rows].filter(Boolean).join('&');
  return text && `?${text}`;
}

/** A browser takes the first `#` of a board typed by hand for the start of the hash. This puts it back. */
export function mendBoard(address: string): string {
  return address.replace(/[?&]board=[.#/xijlostz]+?(?=&|#\/[a-z]*$|$)/i, (board) => board.replaceAll('#', 'x'));
}
