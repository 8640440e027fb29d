import * as v from 'valibot';
import { BOT_LEVELS } from '../bot/levels.ts';
import type { Think } from '../bot/opponent.ts';
import { receiveBatch } from './channel.ts';
import { CLIENT_FRAME, type ClientFrame, type ClientMessage } from './frames.ts';
import {
  addMember,
  applyRequest,
  beginRound,
  canStart,
  createLobby,
  endRound,
  isInRound,
  removeMember,
  seatInRound,
} from './lobby.ts';
import {
  attachSocket,
  createPeer,
  detachSocket,
  flush,
  hearAnswer,
  isHeartbeatDue,
  isSilent,
  type Peer,
  post,
  type Socket,
  sendHeartbeat,
} from './peer.ts';
import { COUNTDOWN_MS, createReferee, type Referee, type RefereeSeat } from './referee.ts';
import {
  type JoinRequest,
  MAX_PEOPLE,
  type Member,
  type OwnOptions,
  REJOIN_MS,
  type Refusal,
  type RoomRequest,
} from './room-messages.ts';

/** Several times what a full room sends while someone is away. */
const MAX_PENDING_MESSAGES = 10_000;
/** For the last round's end to reach everyone, before a stopping host closes the room. */
const CLOSE_DELAY_MS = 500;

export interface RoomOptions {
  think: Think;
  newSeed(): number;
  /** How many more bots the host's rooms may have between them. */
  bots: { free: number };
  idleMs: number;
}

/** What one socket does to a room. After the socket is closed or replaced, these do nothing. */
export interface SocketHandlers {
  receive(text: string, nowMs: number): void;
  /** The place is kept for REJOIN_MS. */
  drop(nowMs: number): void;
  leave(nowMs: number): void;
}

/** A room on the host: its lobby, its round, and each person's messages. */
export interface OnlineRoom {
  hasPlace(token: string): boolean;
  refusalFor(request: JoinRequest): Refusal | undefined;
  /** Only for a request that has no refusal. */
  connect(request: JoinRequest, socket: Socket, nowMs: number): SocketHandlers;
  /** To be called every TICK_MS. Returns why the room should now close, if it should. */
  tick(nowMs: number): Refusal | undefined;
  isEmpty(): boolean;
  /** Starts no more rounds. */
  drain(): void;
  /** Gives its bots back. */
  dispose(): void;
}

interface Person {
  readonly member: Member;
  readonly token: string;
  peer: Peer;
  options?: OwnOptions;
  droppedAtMs: number;
}

function parseFrame(text: string): ClientFrame | undefined {
  try {
    return v.parse(CLIENT_FRAME, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function createRoom(code: string, { think, newSeed, bots, idleMs }: RoomOptions, nowMs: number): OnlineRoom {
  const lobby = createLobby(code);
  /** By token. */
  const people = new Map<string, Person>();
  /** Of those who were last removed. Any other unknown token that resumes is from an earlier room of this code. */
  let formerTokens: string[] = [];
  /** It stays after its round, for whoever reloads then. */
  let referee: Referee | undefined;
  let hasChanged = false;
  let activeAtMs = nowMs;

  const botCount = (): number => lobby.members.length - people.size;
  const personOf = (id: number) => [...people.values()].find(({ member }) => member.id === id);

  /** Changes otherwise wait for the next tick, so that a stream of requests is not multiplied by the room's size. */
  function announce(): void {
    const { nextId: _, ...room } = lobby;
    for (const { member, peer } of people.values()) post(peer, { room, you: member.id });
    hasChanged = false;
  }

  function flushAll(): void {
    for (const { peer } of people.values()) flush(peer);
  }

  function catchUp({ member, peer }: Person, nowMs: number): void {
    const seat = lobby.round?.players.findIndex(({ id }) => id === member.id) ?? -1;
    for (const round of referee?.catchUp(seat < 0 ? null : seat, nowMs) ?? []) post(peer, { round });
  }

  function seatOf({ id, bot, handicap }: Member): RefereeSeat {
    const level = BOT_LEVELS.find(({ name }) => name === bot);
    if (level) return { handicap, bot: { level: level.name, piecesPerSecond: level.piecesPerSecond } };
    return { ...personOf(id)?.options, handicap };
  }

  function startRound(nowMs: number): void {
    const players = beginRound(lobby);
    announce();
    referee = createReferee({
      round: lobby.round?.id ?? 0,
      seed: newSeed(),
      seats: players.map(seatOf),
      startsAtMs: nowMs + COUNTDOWN_MS,
      think,
      send(seat, round) {
        const person = personOf(players[seat].id);
        if (person) post(person.peer, { round });
      },
      broadcast(round, exceptSeat = -1) {
        for (const { member, peer } of people.values()) {
          if (member !== players[exceptSeat]) post(peer, { round });
        }
      },
      onEnd({ winner }) {
        endRound(lobby, winner);
        announce();
      },
    });
    for (const person of people.values()) catchUp(person, nowMs);
  }

  function forfeit({ id }: Member, nowMs: number): void {
    const seat = seatInRound(lobby, id);
    if (seat >= 0) referee?.forfeit(seat, nowMs);
  }

  function remove(person: Person, nowMs: number, refusal?: Refusal): void {
    people.delete(person.token);
    formerTokens = [...formerTokens, person.token].slice(-MAX_PEOPLE);
    removeMember(lobby, person.member);
    hasChanged = true;
    detachSocket(person.peer, refusal);
    forfeit(person.member, nowMs);
    // Nobody is left to ask for it, and a newcomer would wait for the bots.
    if (!lobby.round?.players.some(({ id }) => personOf(id))) referee?.skip();
  }

  function drop(person: Person, nowMs: number): void {
    person.member.isAway = hasChanged = true;
    person.droppedAtMs = nowMs;
    detachSocket(person.peer);
  }

  function grant(person: Person, request: RoomRequest, nowMs: number): void {
    const { member, peer } = person;
    const botsBefore = botCount();
    const denial = request.type === 'add-bot' && bots.free < 1 ? 'too-many-bots' : applyRequest(lobby, member, request);
    bots.free -= botCount() - botsBefore;
    if (denial) post(peer, { denial });
    else hasChanged = true;
    if (request.type === 'ready' && request.options) person.options = request.options;
    if (request.type === 'skip') referee?.skip();
    if (!member.isSeated) forfeit(member, nowMs);
    activeAtMs = nowMs;
  }

  function handle(person: Person, message: ClientMessage, nowMs: number): void {
    const seat = seatInRound(lobby, person.member.id);
    if ('request' in message) grant(person, message.request, nowMs);
    else if (seat >= 0) referee?.receive(seat, message.round, nowMs);
  }

  function beatIfDue(person: Person, nowMs: number): void {
    if (!isHeartbeatDue(person.peer, nowMs)) return;
    const pingsMs: Record<number, number> = {};
    for (const { member, peer } of people.values()) if (peer.pingMs !== undefined) pingsMs[member.id] = peer.pingMs;
    if (isSilent(person.peer)) drop(person, nowMs);
    else sendHeartbeat(person.peer, pingsMs, nowMs);
  }

  function receive(person: Person, text: string, nowMs: number): void {
    const { peer } = person;
    const frame = parseFrame(text);
    // A page that is too busy to read its heartbeats still sends its keys.
    peer.heartbeat.missed = 0;
    if (frame && 'hostMs' in frame) {
      hearAnswer(peer, frame, nowMs);
      beatIfDue(person, nowMs);
    } else if (!frame || frame.first > peer.channel.received) remove(person, nowMs, 'bad-message');
    else for (const message of receiveBatch(peer.channel, frame)) handle(person, message, nowMs);
  }

  function connect({ token, name, channelId }: JoinRequest, socket: Socket, nowMs: number): SocketHandlers {
    const known = people.get(token);
    const resumes = known?.peer.channelId === channelId;
    if (known) detachSocket(known.peer, resumes ? undefined : 'replaced');
    const peer = resumes ? known.peer : createPeer(channelId);
    const person = known ?? { member: addMember(lobby, name), token, peer, droppedAtMs: 0 };
    people.set(token, person);
    person.peer = peer;
    person.member.isAway = false;
    attachSocket(peer, socket);
    beatIfDue(person, nowMs);
    announce();
    if (!resumes) {
      catchUp(person, nowMs);
      activeAtMs = nowMs;
    }
    flushAll();

    function ifCurrent(action: () => void): void {
      if (peer.socket !== socket) return;
      action();
      flushAll();
    }
    return {
      receive: (text, atMs) => ifCurrent(() => receive(person, text, atMs)),
      drop: (atMs) => ifCurrent(() => drop(person, atMs)),
      leave: (atMs) => ifCurrent(() => remove(person, atMs)),
    };
  }

  return {
    hasPlace: (token) => people.has(token),
    refusalFor({ token, channelId, isResuming }) {
      const known = people.get(token);
      if (known) return isResuming && known.peer.channelId !== channelId ? 'replaced' : undefined;
      if (isResuming) return formerTokens.includes(token) ? 'timed-out' : 'room-lost';
      if (lobby.isClosing) return 'closing';
      if (people.size >= MAX_PEOPLE) return 'room-full';
    },
    connect,
    tick(nowMs) {
      for (const person of people.values()) {
        const hasTimedOut = person.member.isAway && nowMs - person.droppedAtMs >= REJOIN_MS;
        if (hasTimedOut || person.peer.channel.pending.length > MAX_PENDING_MESSAGES)
          remove(person, nowMs, 'timed-out');
        else beatIfDue(person, nowMs);
      }
      if (isInRound(lobby)) {
        activeAtMs = nowMs;
        referee?.tick(nowMs);
      } else if (canStart(lobby)) startRound(nowMs);
      if (hasChanged) announce();
      flushAll();
      if (isInRound(lobby)) return undefined;
      if (lobby.isClosing && nowMs - activeAtMs >= CLOSE_DELAY_MS) return 'closing';
      return nowMs - activeAtMs >= idleMs ? 'idle' : undefined;
    },
    isEmpty: () => people.size === 0,
    drain() {
      lobby.isClosing = hasChanged = true;
    },
    dispose() {
      bots.free += botCount();
    },
  };
}
