import { acknowledge, type Channel, createChannel, rewind, takeBatch } from './channel.ts';
import { HEARTBEAT_MS, type Heartbeat, type HostMessage } from './frames.ts';
import type { Refusal } from './room-messages.ts';

/** The first few follow each other at once, so that a client soon has the host's clock. */
const QUICK_HEARTBEATS = 4;
const MISSED_HEARTBEATS = 5;
const MAX_PING_MS = 9999;

export interface Socket {
  send(text: string): void;
  /** With no refusal, the client takes it for a drop, and comes back. */
  close(refusal?: Refusal): void;
}

/** The host's end of one page's messages, across its sockets. */
export interface Peer {
  readonly channelId: string;
  readonly channel: Channel;
  socket?: Socket;
  pingMs?: number;
  heartbeat: { count: number; missed: number; atMs: number; tripMs: number | null };
}

const noHeartbeat = (): Peer['heartbeat'] => ({ count: 0, missed: 0, atMs: -Infinity, tripMs: null });

export function createPeer(channelId: string): Peer {
  return { channelId, channel: createChannel(), heartbeat: noHeartbeat() };
}

export function attachSocket(peer: Peer, socket: Socket): void {
  peer.socket = socket;
  peer.heartbeat = noHeartbeat();
  rewind(peer.channel);
}

export function detachSocket(peer: Peer, refusal?: Refusal): void {
  const { socket } = peer;
  peer.socket = peer.pingMs = undefined;
  socket?.close(refusal);
}

export function post({ channel }: Peer, message: HostMessage): void {
  channel.pending.push(JSON.stringify(message));
}

export function flush({ socket, channel }: Peer): void {
  const batch = socket && takeBatch(channel);
  if (batch) socket.send(batch);
}

export function isHeartbeatDue({ socket, heartbeat: { count, atMs, tripMs } }: Peer, nowMs: number): boolean {
  return socket !== undefined && (nowMs - atMs >= HEARTBEAT_MS || (count < QUICK_HEARTBEATS && tripMs !== null));
}

/** It counts heartbeats, not time, so that the host's own stall drops nobody. */
export const isSilent = ({ heartbeat }: Peer): boolean => heartbeat.missed >= MISSED_HEARTBEATS;

export function sendHeartbeat(peer: Peer, pingsMs: Heartbeat['pingsMs'], hostMs: number): void {
  const { count, missed, tripMs } = peer.heartbeat;
  peer.heartbeat = { count: count + 1, missed: missed + 1, atMs: hostMs, tripMs: null };
  const frame: Heartbeat = { hostMs, received: peer.channel.received, lastTripMs: tripMs, pingsMs };
  peer.socket?.send(JSON.stringify(frame));
}

export function hearAnswer(peer: Peer, { hostMs, received }: Pick<Heartbeat, 'hostMs' | 'received'>, nowMs: number) {
  acknowledge(peer.channel, received);
  if (hostMs === peer.heartbeat.atMs) peer.heartbeat.tripMs = nowMs - hostMs;
  peer.pingMs = Math.min(Math.max(Math.round(nowMs - hostMs), 0), MAX_PING_MS);
}
