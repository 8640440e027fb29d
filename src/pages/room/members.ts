import type { Round } from '../../engine/match/round.ts';
import type { Member, RoomState } from '../../online/room-messages.ts';
import { roomText } from '../../text/room.ts';
import { versusText } from '../../text/versus.ts';

export type RoundInfo = NonNullable<RoomState['round']>;

type Named = Pick<Member, 'name' | 'number' | 'bot'>;

const MAX_LISTED = 3;

export function nameOf({ name, number, bot }: Named): string {
  return bot ? `${versusText.value.bot}\u00a0${number}` : name || roomText.value.person(number);
}

/** For a sentence: their names, or the count of too many to read at a glance. */
export function namesOf(members: readonly Named[]): string {
  return members.length > MAX_LISTED ? roomText.value.somePlayers(members.length) : members.map(nameOf).join(', ');
}

export function areOnlyBotsLeft({ round, players }: { round: Round; players: RoundInfo['players'] }): boolean {
  const { living } = round.state;
  return living.length > 1 && living.every((seat) => players[seat].bot);
}

export const seatedOf = ({ members }: RoomState): Member[] => members.filter(({ isSeated }) => isSeated);
export const memberOf = ({ members }: RoomState, id: number): Member | undefined =>
  members.find((one) => one.id === id);
