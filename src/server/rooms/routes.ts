import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as v from 'valibot';
import { createAllowance } from '../../online/allowance.ts';
import { JOIN_PATH, type JoinAnswer } from '../../online/frames.ts';
import {
  JOIN_REQUEST,
  MAX_FRAME_BYTES,
  PROTOCOL_VERSION,
  type Refusal,
  roomCodeOf,
} from '../../online/room-messages.ts';
import { clientAddressOf, isOwnOrigin } from './addresses.ts';
import { HostedRoom } from './hosted-room.ts';
import type { Limits } from './limits.ts';
import type { Registry } from './registry.ts';

const SOCKET_PATH = /^\/rooms\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/;
const MAX_ADDRESSES = 10_000;
const STATUSES: Partial<Record<Refusal, number>> = {
  origin: 403,
  'bad-code': 400,
  'bad-message': 400,
  'address-full': 429,
  'host-full': 503,
  closing: 503,
};

export interface RouteOptions {
  limits: Limits;
  lanUrls(): string[];
  publicUrl?: URL;
  trustsProxy?: boolean;
}

/** With no server of its own, so that it can share one with Vite's socket. The room sends its own heartbeats. */
class Transport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, pingInterval: 0, maxPayload: MAX_FRAME_BYTES });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (client) =>
      this.onConnection(Object.assign(client, { pingCount: 0 }), request),
    );
  }
}

/** Undefined if it is too large, or no JSON. */
async function readJson(request: IncomingMessage): Promise<unknown> {
  let body = Buffer.alloc(0);
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      if (body.length > MAX_FRAME_BYTES) return undefined;
    }
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/**
 * One route to join by, and the socket that it reserves. Colyseus's own routes are left out: they read a body of any
 * size, from any origin. Each function returns false for a request that is not its own.
 */
export function createRoutes(registry: Registry, { limits, lanUrls, publicUrl, trustsProxy = false }: RouteOptions) {
  const transport = new Transport();
  const joinRate = { perSecond: limits['joins-per-second'], burst: limits['connections-per-address'] };
  const allowances = new Map<string, ReturnType<typeof createAllowance>>();

  function mayJoin(address: string): boolean {
    if (allowances.size >= MAX_ADDRESSES) allowances.clear();
    const spend = allowances.get(address) ?? createAllowance(joinRate);
    allowances.set(address, spend);
    return spend(performance.now());
  }

  async function answerJoin(request: IncomingMessage): Promise<JoinAnswer | null> {
    if (!isOwnOrigin(request, trustsProxy, publicUrl)) return { refusal: 'origin' };
    const address = clientAddressOf(request, trustsProxy);
    if (!mayJoin(address)) return { refusal: 'address-full' };
    const body = await readJson(request);
    // Before the rest, whose shape another version may have changed.
    if (v.is(v.object({ protocol: v.number() }), body) && body.protocol !== PROTOCOL_VERSION) {
      return { refusal: 'version' };
    }
    const { success, output } = v.safeParse(JOIN_REQUEST, body);
    if (!success) return { refusal: 'bad-message' };
    const code = roomCodeOf(output.code);
    if (!code) return { refusal: 'bad-code' };
    const answer = await registry.admit({ request: { ...output, code }, address, origin: request.headers.origin });
    if (!answer || 'refusal' in answer) return answer;
    const { room } = answer.reservation;
    // The address that has just worked is the best one, unless a balancer may send the socket elsewhere.
    if (!publicUrl && room.processId === matchMaker.processId) room.publicAddress = undefined;
    return { ...answer, lanUrls: publicUrl ? [publicUrl.href] : trustsProxy ? [] : lanUrls() };
  }

  async function join(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = await answerJoin(request).catch((error) => console.error('jfso: a join has failed:', error));
    const status = !answer ? 503 : 'refusal' in answer ? (STATUSES[answer.refusal] ?? 409) : 200;
    if (!request.complete) response.setHeader('Connection', 'close');
    response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(answer ?? {}));
  }

  return {
    request(request: IncomingMessage, response: ServerResponse): boolean {
      const isJoin = request.method === 'POST' && request.url === `/${JOIN_PATH}`;
      if (isJoin) join(request, response);
      return isJoin;
    },
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
      if (!request.url?.startsWith('/rooms/')) return false;
      const [, roomId, sessionId] = SOCKET_PATH.exec(request.url) ?? [];
      const room = matchMaker.getLocalRoomById(roomId);
      if (room instanceof HostedRoom && room.expects(sessionId, request.headers.origin))
        transport.upgrade(request, socket, head);
      else refuseUpgrade(socket);
      return true;
    },
  };
}

export function refuseUpgrade(socket: Duplex): void {
  socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
}
