import type { Member, RoomState } from '../../online/room-messages.ts';
import { roomText } from '../../text/room.ts';
import { versusText } from '../../text/versus.ts';

export type RoundInfo = NonNullable<RoomState['round']>;

export function nameOf({ name, number, bot }: Pick<Member, 'name' | 'number' | 'bot'>): string {
  return bot ? `${versusText.value.bot}\u00a0${number}` : name || roomText.value.person(number);
}

export const seatedOf = ({ members }: RoomState): Member[] => members.filter(({ isSeated }) => isSeated);
export const memberOf = ({ members }: RoomState, id: number): Member | undefined =>
  members.find((one) => one.id === id);
