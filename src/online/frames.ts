// What goes over a room's socket, as JSON.
import * as v from 'valibot';
import type { Batch } from './channel.ts';
import { type Denial, REFUSALS, type Refusal, ROOM_REQUEST, type RoomState } from './room-messages.ts';
import { REPORT_SCHEMA, type RoundMessage } from './round-messages.ts';

/** Beside the page. A room's socket is under it too. */
export const ROOMS_PATH = 'rooms';
export const JOIN_PATH = `${ROOMS_PATH}/join`;
/** Colyseus's message type for a frame. */
export const FRAME_TYPE = 0;
export const HEARTBEAT_MS = 1000;
const FIRST_CLOSE_CODE = 4400;
const TOO_BIG_CLOSE_CODE = 1009;

export const closeCodeOf = (refusal: Refusal): number => FIRST_CLOSE_CODE + REFUSALS.indexOf(refusal);

/** Undefined for a socket that merely dropped. */
export function refusalOf(closeCode: number): Refusal | undefined {
  return closeCode === TOO_BIG_CLOSE_CODE ? 'bad-message' : REFUSALS[closeCode - FIRST_CLOSE_CODE];
}

export type HostMessage = { room: RoomState; you: number } | { denial: Denial } | { round: RoundMessage };

/** The host asks and the client answers, as a hidden tab's timers are slowed but its socket is not. */
export interface Heartbeat {
  hostMs: number;
  received: number;
  /** From the last heartbeat on this socket to its answer. */
  lastTripMs: number | null;
  /** By member's id. */
  pingsMs: Record<number, number>;
}

export type HostFrame = Batch<HostMessage> | Heartbeat;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const CLIENT_MESSAGE = v.union([v.object({ round: REPORT_SCHEMA }), v.object({ request: ROOM_REQUEST })]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

export const CLIENT_FRAME = v.union([
  v.object({ first: count, messages: v.array(CLIENT_MESSAGE) }),
  /** The answer to the heartbeat that had this `hostMs`. */
  v.object({ hostMs: v.number(), received: count }),
]);
export type ClientFrame = v.InferOutput<typeof CLIENT_FRAME>;

export type JoinAnswer =
  | { refusal: Refusal }
  | {
      /** What Colyseus needs to open the socket. */
      reservation: {
        sessionId: string;
        room: { name: string; roomId: string; processId: string; publicAddress?: string };
      };
      /** The page's addresses on the host's networks. */
      lanUrls: string[];
    };
