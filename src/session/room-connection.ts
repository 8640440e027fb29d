import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { acknowledge, createChannel, receiveBatch, rewind, takeBatch } from '../online/channel.ts';
import {
  type ClientFrame,
  type ClientMessage,
  FRAME_TYPE,
  HEARTBEAT_MS,
  type HostFrame,
  JOIN_PATH,
  type JoinAnswer,
  ROOMS_PATH,
  refusalOf,
} from '../online/frames.ts';
import { createHostClock } from '../online/host-clock.ts';
import {
  cleanName,
  type Denial,
  type JoinRequest,
  MAX_FRAME_BYTES,
  PROTOCOL_VERSION,
  REJOIN_MS,
  type Refusal,
  type RoomRequest,
  type RoomState,
  roomCodeOf,
} from '../online/room-messages.ts';
import type { Report, RoundMessage } from '../online/round-messages.ts';

/** `no-host`: the page is a static copy. `unreachable`: nothing answered, at first or for all of REJOIN_MS. */
export type CloseReason = Refusal | 'no-host' | 'unreachable';

export type ConnectionStatus =
  /** `lanUrls` are the page's addresses for other devices, if the host listens on a network. */
  | { phase: 'open'; lanUrls: string[] }
  /** It has dropped, and is trying again. What is sent meanwhile arrives later. */
  | { phase: 'rejoining' }
  /** For good. To try again, call `joinRoom` again. */
  | { phase: 'closed'; reason: CloseReason };

export interface JoinOptions {
  /** The page's address, such as `location.href`. */
  pageUrl: string;
  code: string;
  /** Used only for a new place. Empty means a default. */
  name?: string;
  /** From `newToken`. Keep it in sessionStorage, and a reload takes its place back. */
  token: string;
  onStatus?(status: ConnectionStatus): void;
  /** The whole room, after each change. It comes before the messages of a round that it names. */
  onRoom?(room: RoomState, ownId: number): void;
  onRound?(message: RoundMessage): void;
  /** Each connected person's ping, by id, about once a second. */
  onPings?(pingsMs: Record<number, number>): void;
  onDenial?(denial: Denial): void;
}

export interface RoomConnection {
  /** One that is out of range ends the connection, with `bad-message`. */
  request(request: RoomRequest): void;
  sendRound(report: Report): void;
  /** Add it to `performance.now()` for the host's clock. It is set before the first message, and then refined. */
  clockOffsetMs(): number;
  /** Gives the place up at once, which forfeits a round. Nothing is called after it. A reload should not call it. */
  leave(): void;
}

const FIRST_ATTEMPT_MS = 10_000;
const LATER_ATTEMPT_MS = 5000;
const RETRY_MS = 400;
const MISSED_HEARTBEATS = 3;
/** A character is at most three bytes, and Colyseus adds two. */
const MAX_BATCH_LENGTH = (MAX_FRAME_BYTES - 2) / 3;
const GATEWAY_ERRORS = [502, 503, 504];
/** These may pass while a place is still kept. */
const RETRYABLE: CloseReason[] = ['unreachable', 'no-host', 'host-full', 'address-full'];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const attemptMsOf = ({ isResuming }: JoinRequest): number => (isResuming ? LATER_ATTEMPT_MS : FIRST_ATTEMPT_MS);

async function askToJoin(pageUrl: string, request: JoinRequest): Promise<JoinAnswer | { refusal: CloseReason }> {
  const response = await fetch(new URL(JOIN_PATH, pageUrl), {
    method: 'POST',
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(attemptMsOf(request)),
  });
  const text = await response.text();
  if (/^\{"(refusal|reservation)":/.test(text)) return JSON.parse(text);
  return { refusal: GATEWAY_ERRORS.includes(response.status) ? 'unreachable' : 'no-host' };
}

/** Joins the room, and makes it if there is none. It calls nothing back before it returns. For Node too. */
export function joinRoom(options: JoinOptions): RoomConnection {
  const { pageUrl, code, token, name = '' } = options;
  const channel = createChannel();
  const channelId = newToken();
  const clock = createHostClock();
  let socket: Room | undefined;
  let isClosed = false;
  /** Undefined until a socket has opened. */
  let droppedAtMs: number | undefined;
  let missedHeartbeats = 0;
  /** The next attempt, the limit on this one, or the count of missed heartbeats. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(action: () => void, delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(action, delayMs);
  }

  function write(text: string): void {
    socket?.sendBytes(FRAME_TYPE, encoder.encode(text));
  }

  function flush(): void {
    while (socket?.connection.isOpen) {
      const batch = takeBatch(channel, MAX_BATCH_LENGTH);
      if (!batch) return;
      write(batch);
    }
  }

  function send(message: ClientMessage): void {
    if (isClosed) return;
    channel.pending.push(JSON.stringify(message));
    flush();
  }

  function detach(isLeaving = false): void {
    clearTimeout(timer);
    if (socket?.connection.isOpen) socket.leave(isLeaving);
    socket = undefined;
  }

  function close(reason: CloseReason): void {
    isClosed = true;
    detach();
    options.onStatus?.({ phase: 'closed', reason });
  }

  function drop(): void {
    detach();
    droppedAtMs = performance.now();
    attempt();
    options.onStatus?.({ phase: 'rejoining' });
  }

  /** It counts timers, not time, so that a page that was busy reads its socket before it gives up. */
  function awaitHeartbeat(): void {
    if (missedHeartbeats++ > MISSED_HEARTBEATS) drop();
    else schedule(awaitHeartbeat, HEARTBEAT_MS);
  }

  function receive(frame: HostFrame): void {
    missedHeartbeats = 0;
    if ('hostMs' in frame) {
      clock.hear(frame, performance.now());
      acknowledge(channel, frame.received);
      write(JSON.stringify({ hostMs: frame.hostMs, received: channel.received } satisfies ClientFrame));
      options.onPings?.(frame.pingsMs);
      return;
    }
    for (const message of receiveBatch(channel, frame)) {
      if (isClosed) return;
      if ('round' in message) options.onRound?.(message.round);
      else if ('room' in message) options.onRoom?.(message.room, message.you);
      else options.onDenial?.(message.denial);
    }
  }

  function attach(opened: Room, lanUrls: string[]): void {
    socket = opened;
    droppedAtMs = performance.now();
    missedHeartbeats = 0;
    awaitHeartbeat();
    opened.onMessage(FRAME_TYPE, (bytes) => socket === opened && receive(JSON.parse(decoder.decode(bytes))));
    opened.onLeave((closeCode) => {
      if (socket !== opened) return;
      const refusal = refusalOf(closeCode);
      if (refusal) close(refusal);
      else drop();
    });
    rewind(channel);
    flush();
    options.onStatus?.({ phase: 'open', lanUrls });
  }

  async function attempt(): Promise<void> {
    const isResuming = droppedAtMs !== undefined;
    const request = { protocol: PROTOCOL_VERSION, code, name: cleanName(name), token, channelId, isResuming };
    let isOver = false;
    function fail(reason: CloseReason): void {
      if (isOver || isClosed) return;
      isOver = true;
      const mayRetry = droppedAtMs !== undefined && performance.now() - droppedAtMs < REJOIN_MS;
      if (mayRetry && RETRYABLE.includes(reason)) schedule(attempt, RETRY_MS * (1 + Math.random()));
      else close(reason);
    }
    schedule(() => fail('unreachable'), attemptMsOf(request));
    try {
      const answer = await (roomCodeOf(code) ? askToJoin(pageUrl, request) : ({ refusal: 'bad-code' } as const));
      if ('refusal' in answer) return fail(answer.refusal);
      if (isOver || isClosed) return;
      const client = new Client(new URL(ROOMS_PATH, pageUrl).href);
      const opened = await client.consumeSeatReservation(answer.reservation as unknown as SeatReservation);
      if (!isOver && !isClosed) return attach(opened, answer.lanUrls);
      opened.onMessage(FRAME_TYPE, () => {});
      opened.leave(isClosed);
    } catch {
      fail('unreachable');
    }
  }

  attempt();
  return {
    request: (request) => send({ request }),
    sendRound: (round) => send({ round }),
    clockOffsetMs: clock.offsetMs,
    leave() {
      isClosed = true;
      detach(true);
    },
  };
}
