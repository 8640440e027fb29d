import type { BotLevel } from '../bot/levels.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../engine/match/options.ts';
import type { Denial, Member, RoomRequest, RoomState } from './room-messages.ts';

const FIRST_TO = 2;

/** Who is in a room, who plays, and the score. */
export interface Lobby extends RoomState {
  nextId: number;
}

export function createLobby(code: string): Lobby {
  return { code, members: [], ownerId: 0, firstTo: FIRST_TO, winnerId: null, round: null, isClosing: false, nextId: 0 };
}

export const isInRound = ({ round }: RoomState): boolean => round !== null && !round.isOver;
const seatedOf = ({ members }: Lobby): Member[] => members.filter(({ isSeated }) => isSeated);
const peopleOf = ({ members }: Lobby): Member[] => members.filter(({ bot }) => !bot);
const hasFreeSeat = (lobby: Lobby): boolean => seatedOf(lobby).length < MAX_PLAYERS;

/** Their index among the players of the round in play, or -1. */
export function seatInRound({ round }: RoomState, id: number): number {
  return round && !round.isOver ? round.players.findIndex((player) => player.id === id) : -1;
}

/** They are seated if a seat is free. During a round, it is a seat in the next. */
export function addMember(lobby: Lobby, name: string, bot: BotLevel | null = null): Member {
  const taken = lobby.members.filter((other) => !other.bot === !bot).map(({ number }) => number);
  let number = 1;
  while (taken.includes(number)) number++;
  const id = lobby.nextId++;
  if (peopleOf(lobby).length === 0) lobby.ownerId = id;
  const isSeated = hasFreeSeat(lobby);
  const member = { id, name, number, bot, isSeated, isReady: bot !== null, isAway: false, handicap: 100, wins: 0 };
  lobby.members.push(member);
  return member;
}

export function removeMember(lobby: Lobby, member: Member): void {
  lobby.members = lobby.members.filter((other) => other !== member);
  const people = peopleOf(lobby);
  const next = people.find(({ isAway }) => !isAway) ?? people[0];
  if (lobby.ownerId === member.id && next) lobby.ownerId = next.id;
}

function applySetting(lobby: Lobby, request: RoomRequest): Denial | undefined {
  const target = 'id' in request ? lobby.members.find(({ id }) => id === request.id) : undefined;
  if (request.type === 'first-to') lobby.firstTo = request.firstTo;
  else if (request.type === 'handicap' && target) target.handicap = request.handicap;
  else if (request.type === 'set-bot' && target?.bot) target.bot = request.level;
  else if (request.type === 'remove-bot' && target?.bot) removeMember(lobby, target);
  else if (request.type !== 'add-bot') return;
  else if (hasFreeSeat(lobby)) addMember(lobby, '', request.level);
  else return 'no-seat';
  // Nobody is held to terms that they have not seen.
  for (const person of peopleOf(lobby)) person.isReady = false;
}

/** A request that names a member who has gone does nothing. */
export function applyRequest(lobby: Lobby, asker: Member, request: RoomRequest): Denial | undefined {
  switch (request.type) {
    case 'rename':
      asker.name = request.name;
      return;
    case 'ready':
      // A second press that arrives just after the start must not count for the next round.
      if (asker.isSeated && seatInRound(lobby, asker.id) < 0) asker.isReady = request.isReady;
      return;
    case 'sit':
      if (request.isSeated === asker.isSeated) return;
      if (request.isSeated && !hasFreeSeat(lobby)) return 'no-seat';
      asker.isSeated = request.isSeated;
      asker.isReady = false;
      return;
    case 'skip':
      return;
    default:
      if (asker.id !== lobby.ownerId) return 'not-owner';
      return isInRound(lobby) ? 'in-round' : applySetting(lobby, request);
  }
}

export function canStart(lobby: Lobby): boolean {
  if (lobby.isClosing || isInRound(lobby)) return false;
  const seated = seatedOf(lobby);
  const hasPerson = seated.some(({ bot }) => !bot);
  return hasPerson && seated.length >= MIN_PLAYERS && seated.every(({ isReady, isAway }) => isReady && !isAway);
}

/** Returns its players, in seat order. A match goes on while it is undecided and two of its players remain. */
export function beginRound(lobby: Lobby): Member[] {
  const { round, members, firstTo } = lobby;
  const seated = seatedOf(lobby);
  const staying = seated.filter(({ id }) => round?.players.some((player) => player.id === id));
  const goesOn = lobby.winnerId === null && staying.length >= MIN_PLAYERS && seated.every(({ wins }) => wins < firstTo);
  for (const member of members) {
    if (!goesOn) member.wins = 0;
    member.isReady = member.bot !== null;
  }
  lobby.winnerId = null;
  lobby.round = {
    id: (round?.id ?? 0) + 1,
    number: round && goesOn ? round.number + 1 : 1,
    players: seated.map(({ id, name, number, bot }) => ({ id, name, number, bot })),
    isOver: false,
  };
  return seated;
}

/** `winningSeat` is null for a draw. */
export function endRound(lobby: Lobby, winningSeat: number | null): void {
  const { round } = lobby;
  if (!round) return;
  round.isOver = true;
  const winner = lobby.members.find(({ id }) => winningSeat !== null && id === round.players[winningSeat].id);
  if (winner && ++winner.wins >= lobby.firstTo) lobby.winnerId = winner.id;
}
