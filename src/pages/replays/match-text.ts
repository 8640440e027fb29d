import type { MatchResult } from '../../engine/match/snapshot.ts';
import type { Summary } from '../../storage/replays/game.ts';
import { replaysText } from '../../text/replays.ts';
import { headlineOf, titleOf } from '../../ui/game-text.ts';

export function nameOf(names: readonly string[], player: number): string {
  return names[player] || replaysText.value.match.player(player + 1);
}

function matchTitleOf(names: readonly string[]): string {
  return names.map((_, player) => nameOf(names, player)).join(` ${replaysText.value.match.against} `);
}

/** A row has little room, so it says how the match went for its first player. */
function shortOutcomeOf({ phase, winner }: Summary['result']): string {
  const text = replaysText.value.match;
  if (phase === 'playing') return text.left;
  return winner === null ? text.draw : winner === 0 ? text.won : text.lost;
}

export function outcomeOf(names: readonly string[], result: MatchResult): string {
  const text = replaysText.value.match;
  if (result.winner !== null) return text.winner(nameOf(names, result.winner));
  return result.phase === 'playing' ? text.left : text.draw;
}

/** What the list calls a game or a match, and its result. */
export function labelsOf(game: Summary): { title: string; headline: string } {
  if (game.names) return { title: matchTitleOf(game.names), headline: shortOutcomeOf(game.result) };
  return { title: titleOf(game), headline: headlineOf(game) };
}
