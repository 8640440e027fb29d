import { versusText } from '../../text/versus.ts';
import type { Series } from './series.ts';

/** By seat. Several bots are told apart by number. */
export function namesOf({ entrants }: Series): string[] {
  const { people, levels, bot } = versusText.value;
  const bots = entrants.filter(({ who }) => who === 'bot');
  return entrants.map((entrant) => {
    if (entrant.who !== 'bot') return people[entrant.who];
    return bots.length > 1 ? `${bot} ${bots.indexOf(entrant) + 1}` : `${bot} · ${levels[entrant.level]}`;
  });
}
