import type { JSX } from 'preact';
import { versusText } from '../../text/versus.ts';

const MOST_LAMPS = 5;

/** A lamp for each round that is needed, lit once won. A long series has numbers. */
export function Wins({ wins, firstTo }: { wins: number; firstTo: number }): JSX.Element {
  return (
    <span class="wins" role="img" aria-label={versusText.value.wins(wins, firstTo)}>
      {firstTo > MOST_LAMPS
        ? `${wins}/${firstTo}`
        : Array.from({ length: firstTo }, (_, index) => <i key={index} class={index < wins ? 'lit' : undefined} />)}
    </span>
  );
}
