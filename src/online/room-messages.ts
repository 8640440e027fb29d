import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '../bot/levels.ts';
import { MAX_FIRST_TO, MAX_HANDICAP } from '../engine/match/options.ts';
import { HANDLING_OPTIONS, KICK_TABLES, resolveHandling } from '../engine/options.ts';

/** Raise it with any change to a message, or to what the engine does with the same keys. A test notices both. */
export const PROTOCOL_VERSION = 1;
export const MAX_NAME_LENGTH = 20;
/** Players and spectators. */
export const MAX_PEOPLE = 32;
/** How long a place is kept for someone whose connection has dropped. */
export const REJOIN_MS = 20_000;
/** Of a client's frame, and of its request to join. */
export const MAX_FRAME_BYTES = 4096;

/** The one spelling of a room's code, or undefined if the text is no code. */
export function roomCodeOf(text: string): string | undefined {
  return /^[a-zA-Z0-9]{1,32}$/.test(text) ? text.toUpperCase() : undefined;
}

/** Without control characters, those that reorder or hide text, and piles of accents. Joiners stay, for emoji. */
export function cleanName(text: string): string {
  const visible = text
    .replace(/\s/g, ' ')
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ');
  const name = [...visible.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

/** A person or a bot in a room. */
export interface Member {
  /** Never used again in this room. */
  id: number;
  /** If empty, show a default in the reader's language, made from `number`, or from a bot's level. */
  name: string;
  /** From 1: the lowest that was free when they came. */
  number: number;
  /** Null for a person. */
  bot: BotLevel | null;
  /** False for a spectator. */
  isSeated: boolean;
  /** A bot always is. A person is asked again after each round. */
  isReady: boolean;
  /** Their connection has dropped, and their place is kept for REJOIN_MS. */
  isAway: boolean;
  /** The percentage of their attack that counts. */
  handicap: number;
  wins: number;
}

export interface RoomState {
  code: string;
  /** In the order that they came. */
  members: Member[];
  /** The person who may set `firstTo`, handicaps and bots. */
  ownerId: number;
  firstTo: number;
  /** Who has won `firstTo` rounds. The next round then starts a rematch, with every `wins` at 0. */
  winnerId: number | null;
  /** The round in play, or the last one. */
  round: {
    /** Counts all of the room's rounds, from 1. */
    id: number;
    /** Counts those of this match, from 1. */
    number: number;
    /** In seat order, as they were at its start, so a player who has left is still here. */
    players: Pick<Member, 'id' | 'name' | 'number' | 'bot'>[];
    isOver: boolean;
  } | null;
  /** The host is stopping: a round in play may finish, and no other starts. */
  isClosing: boolean;
}

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const id = whole(0, Number.MAX_SAFE_INTEGER);
const name = v.pipe(v.string(), v.transform(cleanName));
const level = v.picklist(BOT_LEVELS.map((one) => one.name));
const secret = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

const handling = v.pipe(
  v.record(v.picklist(Object.keys(HANDLING_OPTIONS)), v.union([v.number(), v.string(), v.boolean()])),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return resolveHandling(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

/** The options of a match's player that each person chooses for themselves. */
const OWN_OPTIONS = v.object({
  handling: v.optional(handling),
  kicks: v.optional(v.picklist(KICK_TABLES)),
  initialActions: v.optional(v.boolean()),
});
export type OwnOptions = v.InferOutput<typeof OWN_OPTIONS>;

export const ROOM_REQUEST = v.variant('type', [
  v.object({ type: v.literal('rename'), name }),
  /** The next round plays with the last `options` given. */
  v.object({ type: v.literal('ready'), isReady: v.boolean(), options: v.optional(OWN_OPTIONS) }),
  /** Takes a seat, for the next round, or gives it up. To give it up in a round is to forfeit. */
  v.object({ type: v.literal('sit'), isSeated: v.boolean() }),
  /** Ends a round in which only bots still stand. Nobody wins it. */
  v.object({ type: v.literal('skip') }),
  // The rest are for the owner, between rounds.
  v.object({ type: v.literal('first-to'), firstTo: whole(1, MAX_FIRST_TO) }),
  v.object({ type: v.literal('handicap'), id, handicap: whole(0, MAX_HANDICAP) }),
  v.object({ type: v.literal('add-bot'), level }),
  v.object({ type: v.literal('set-bot'), id, level }),
  v.object({ type: v.literal('remove-bot'), id }),
]);
export type RoomRequest = v.InferOutput<typeof ROOM_REQUEST>;

/** Why a request was not granted. The connection stays open. */
export type Denial = 'not-owner' | 'in-round' | 'no-seat' | 'too-many-bots';

/** Why the host will not take, or keep, a connection. */
export const REFUSALS = [
  /** The page is of another version than the host: reload it. */
  'version',
  'bad-code',
  /** The page is from another site than the host. */
  'origin',
  'room-full',
  /** The host has as many rooms or connections as it takes. */
  'host-full',
  /** As many connections, or as frequent joins, as one address may have. */
  'address-full',
  /** The host is stopping. */
  'closing',
  /** The room has gone, with its process or by a fault. Joining again makes a new one. */
  'room-lost',
  /** They were away for longer than REJOIN_MS. Joining again gives a new place. */
  'timed-out',
  /** Another tab has taken this place. */
  'replaced',
  /** Nobody has done anything in the room for too long. */
  'idle',
  'too-fast',
  /** A message was too large, or unreadable. */
  'bad-message',
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const JOIN_REQUEST = v.object({
  protocol: v.number(),
  code: v.string(),
  name,
  /** Whoever shows it has this person's place. It outlives a reload. */
  token: secret,
  /** Names one run of numbered messages. It outlives a drop, but not a reload. */
  channelId: secret,
  /** This channel has been open before, so a new place will not do. */
  isResuming: v.boolean(),
});
export type JoinRequest = v.InferOutput<typeof JOIN_REQUEST>;
