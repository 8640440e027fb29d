import type { JSX } from 'preact';
import { versusText } from '../../text/versus.ts';
import { FIGURE_NAMES, FIGURES } from '../match-figures.ts';
import type { Lineup } from './lineup.ts';
import { Wins } from './wins.tsx';

/** The rounds that each of two has won, as they are shown. */
export function Score({ lineup: { order, players, series } }: { lineup: Lineup }): JSX.Element | null {
  if (order.length > 2 || !series) return null;
  return <p class="result">{order.map((seat) => players[seat].wins).join(' – ')}</p>;
}

/** The last to be standing comes first. Two stay in the order of the score above them. */
function rankingOf({ round: { worlds, state }, order }: Lineup): readonly number[] {
  const lastedMs = (seat: number): number =>
    state.living.includes(seat) ? Number.MAX_VALUE : worlds[seat].state.timeMs;
  return order.length > 2 ? order.toSorted((a, b) => lastedMs(b) - lastedMs(a)) : order;
}

export function FigureTable({ lineup }: { lineup: Lineup }): JSX.Element {
  const { round, order, people, players, series } = lineup;
  const { figures, player } = versusText.value;
  return (
    <table>
      <thead>
        <tr class="caption">
          <th>
            <span class="visually-hidden">{player}</span>
          </th>
          {FIGURE_NAMES.map((name) => (
            <th key={name}>{figures[name]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rankingOf(lineup).map((seat) => (
          <tr key={seat} class={people > 0 && seat === order[0] ? 'own' : 'rival'}>
            <th scope="row">
              <span class="player">
                <bdi>{players[seat].name}</bdi>{' '}
                {series && order.length > 2 && <Wins wins={players[seat].wins} firstTo={series.firstTo} />}
              </span>
            </th>
            {FIGURE_NAMES.map((name) => (
              <td key={name}>{FIGURES[name](round.worlds[seat])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
