import { type Client, type ClientPrivate, ClientState, matchMaker, Protocol, Room } from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import type { Think } from '../../bot/opponent.ts';
import { createAllowance } from '../../online/allowance.ts';
import { closeCodeOf, FRAME_TYPE, type JoinAnswer } from '../../online/frames.ts';
import { createRoom, type OnlineRoom, type SocketHandlers } from '../../online/room.ts';
import { type JoinRequest, PROTOCOL_VERSION, type Refusal } from '../../online/room-messages.ts';
import type { Limits } from './limits.ts';

const RESERVATION_SECONDS = 10;
const GREETING_MS = 5000;
const CLOSE_MS = 1000;
const MAX_UNSENT_BYTES = 8 << 20;
/** The burst holds all that a player can have to resend after a drop. A frame costs some bytes besides its own. */
const BYTE_RATE = { perSecond: 48 << 10, burst: 512 << 10 };
const BYTES_A_FRAME = 128;
const FRAME_HEADER = String.fromCharCode(Protocol.ROOM_DATA_BYTES, FRAME_TYPE);

/** A request to join, with what the process that took it saw of the sender. */
export interface ForwardedJoin {
  request: JoinRequest;
  address: string;
  origin?: string;
}

/** What a process's rooms share. */
export interface RoomHost {
  limits: Limits;
  bots: { free: number };
  think: Think;
  newSeed(): number;
  refusalFor(address: string): Refusal | undefined;
  countConnection(address: string, change: 1 | -1): void;
  onGone(code: string): void;
}

interface Visitor {
  join: ForwardedJoin;
  spend: ReturnType<typeof createAllowance>;
  greetingTimer: NodeJS.Timeout;
  handlers?: SocketHandlers;
}

/** Joins one `OnlineRoom` to Colyseus's sockets and to the clock. */
export class HostedRoom extends Room {
  override autoDispose = false;
  override patchRate = 0;
  #code = '';
  #host!: RoomHost;
  #room!: OnlineRoom;
  #isGone = false;
  #visitors = new Map<Client, Visitor>();

  open(code: string, host: RoomHost): this {
    this.#code = code;
    this.#host = host;
    const { bots, limits, newSeed } = host;
    const think: Think = (question, answer) => host.think(question, (target) => this.#guard(() => answer(target)));
    this.#room = createRoom(code, { bots, newSeed, think, idleMs: limits['idle-seconds'] * 1000 }, performance.now());
    this.setSeatReservationTime(RESERVATION_SECONDS);
    return this;
  }

  /** Null if the room has just gone. */
  async admit(join: ForwardedJoin): Promise<JoinAnswer | null> {
    if (this.#isGone) return null;
    const refusal = this.#refusalFor(join);
    if (refusal) return { refusal };
    const { sessionId } = await matchMaker.reserveSeatFor(this.listing, join);
    const { name, roomId, processId, publicAddress } = this.listing;
    return { reservation: { sessionId, room: { name, roomId, processId, publicAddress } }, lanUrls: [] };
  }

  /** Whether that seat was reserved, from that origin. The page may be another process's. */
  expects(sessionId: string, origin: string | undefined): boolean {
    if (!Object.hasOwn(this.reservedSeats, sessionId)) return false;
    return origin === undefined || origin === (this.reservedSeats[sessionId][0] as ForwardedJoin).origin;
  }

  tick(): void {
    this.#guard(() => {
      const ending = this.#room.tick(performance.now());
      const isDeserted = this.#room.isEmpty() && this.clients.length + Object.keys(this.reservedSeats).length === 0;
      if (ending || isDeserted) this.shut(ending ?? 'room-lost');
    });
  }

  /** Closes the room once no round is in play. */
  drain(): void {
    this.#guard(() => this.#room.drain());
  }

  shut(refusal: Refusal): void {
    if (this.#isGone) return;
    this.#isGone = true;
    this.#host.onGone(this.#code);
    this.#room.dispose();
    for (const client of this.#visitors.keys()) this.#dismiss(client, refusal);
    this.disconnect(closeCodeOf(refusal));
  }

  override onJoin(client: Client, join: ForwardedJoin): void {
    if (this.#isGone) throw new Error('the room has gone');
    const spend = createAllowance(BYTE_RATE);
    const greetingTimer = setTimeout(() => this.#dismiss(client), GREETING_MS);
    this.#visitors.set(client, { join, spend, greetingTimer });
    const spendOnControlFrame = () => spend(performance.now(), BYTES_A_FRAME) || this.#dismiss(client, 'too-fast');
    client.ref.on('ping', spendOnControlFrame).on('pong', spendOnControlFrame);
  }

  override onLeave(client: Client, isLeaving: boolean): void {
    const handlers = this.#forget(client);
    this.#guard(() => (isLeaving ? handlers?.leave(performance.now()) : handlers?.drop(performance.now())));
  }

  /** Colyseus's own decoder throws on a short frame, and allocates whatever a frame claims to need. */
  protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
    const visitor = this.#visitors.get(client);
    if (!visitor) return;
    const nowMs = performance.now();
    const [kind, type] = bytes;
    this.#guard(() => {
      if (!visitor.spend(nowMs, bytes.length + BYTES_A_FRAME)) this.#dismiss(client, 'too-fast');
      else if (kind === Protocol.ROOM_DATA_BYTES && type === FRAME_TYPE && visitor.handlers) {
        visitor.handlers.receive(bytes.toString('utf8', FRAME_HEADER.length), nowMs);
      } else if (kind === Protocol.JOIN_ROOM && client.state === ClientState.JOINING) {
        super._onMessage(client, bytes);
        this.#connect(client, visitor, nowMs);
      } else if (kind === Protocol.LEAVE_ROOM) super._onMessage(client, bytes);
      else this.#dismiss(client, 'bad-message');
    });
  }

  /** A fault ends its own room, and no other. */
  #guard(work: () => void): void {
    try {
      if (!this.#isGone) work();
    } catch (error) {
      console.error('jfso: a room has failed, and is closed:', error);
      this.shut('room-lost');
    }
  }

  #refusalFor({ request, address }: ForwardedJoin): Refusal | undefined {
    // The process that took the request may be of another version than this one.
    if (request.protocol !== PROTOCOL_VERSION) return 'version';
    const isKnown = this.#room.hasPlace(request.token);
    return this.#room.refusalFor(request) ?? (isKnown ? undefined : this.#host.refusalFor(address));
  }

  #connect(client: Client, visitor: Visitor, nowMs: number): void {
    const { join } = visitor;
    clearTimeout(visitor.greetingTimer);
    // Others may have come since the seat was reserved.
    const refusal = this.#refusalFor(join);
    if (refusal) {
      this.#dismiss(client, refusal);
      return;
    }
    const { ref } = client as WebSocketClient;
    const socket = {
      send: (text: string) =>
        ref.bufferedAmount > MAX_UNSENT_BYTES ? ref.terminate() : client.raw(Buffer.from(FRAME_HEADER + text)),
      close: (why?: Refusal) => this.#dismiss(client, why),
    };
    visitor.handlers = this.#room.connect(join.request, socket, nowMs);
    this.#host.countConnection(join.address, 1);
  }

  #forget(client: Client): SocketHandlers | undefined {
    const visitor = this.#visitors.get(client);
    this.#visitors.delete(client);
    clearTimeout(visitor?.greetingTimer);
    if (visitor?.handlers) this.#host.countConnection(visitor.join.address, -1);
    return visitor?.handlers;
  }

  /** With no refusal, the client takes it for a drop. */
  #dismiss(client: Client, refusal?: Refusal): void {
    if (!this.#visitors.has(client)) return;
    const handlers = this.#forget(client);
    const { ref } = client as WebSocketClient;
    ref.close(refusal && closeCodeOf(refusal));
    setTimeout(() => ref.terminate(), CLOSE_MS).unref();
    this.#guard(() => handlers?.leave(performance.now()));
  }
}
