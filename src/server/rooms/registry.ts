import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import type { JoinAnswer } from '../../online/frames.ts';
import { openDirectory } from './directory.ts';
import { HostedRoom, type RoomHost, type Ticket } from './hosted-room.ts';
import type { Limits } from './limits.ts';
import type { Redis } from './redis.ts';

const ROOM_TYPE = 'room';
const TRIES = 4;

export interface RegistryOptions {
  limits: Limits;
  redis?: Redis;
  /** Where a client opens a socket to this process: a URL without its scheme. */
  publicAddress?: string;
  newSeed?(): number;
}

export type Registry = Awaited<ReturnType<typeof openRegistry>>;

/** This process's rooms, by code, and the way to those of others. */
export async function openRegistry({
  limits,
  redis,
  publicAddress,
  newSeed = () => randomInt(2 ** 31),
}: RegistryOptions) {
  // Colyseus starts PM2's agent, which patches `http` and takes over uncaught errors, unless it finds one here.
  Reflect.set(globalThis, Symbol.for('@pm2/io'), { metric() {} });
  await matchMaker.setup(redis?.presence, redis?.driver, publicAddress);
  matchMaker.defineRoomType(ROOM_TYPE, HostedRoom);

  /** An entry is made before its room, so two who join at once wait for the same one. Null: another process has it. */
  const rooms = new Map<string, Promise<HostedRoom | null>>();
  const connectionsByAddress = new Map<string, number>();
  let connections = 0;
  let onEmpty: (() => void) | undefined;

  const admitHere = async (ticket: Ticket) => (await rooms.get(ticket.request.code))?.admit(ticket) ?? null;
  const directory = redis && (await openDirectory(redis, admitHere));

  const host: RoomHost = {
    limits,
    newSeed,
    bots: { free: limits.bots },
    // Imported so, it is built as a file of its own, which its thread runs.
    think: (await import('./bot-thread.ts')).createThinker(),
    refusalFor(address) {
      if (connections >= limits.connections) return 'host-full';
      if ((connectionsByAddress.get(address) ?? 0) >= limits['connections-per-address']) return 'address-full';
    },
    countConnection(address, change) {
      connections += change;
      const count = (connectionsByAddress.get(address) ?? 0) + change;
      if (count > 0) connectionsByAddress.set(address, count);
      else connectionsByAddress.delete(address);
    },
    onGone(code) {
      rooms.delete(code);
      directory?.release(code);
      if (rooms.size === 0) onEmpty?.();
    },
  };

  async function make(code: string): Promise<HostedRoom | null> {
    if (await (directory?.claim(code) ?? true)) {
      const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
      return (matchMaker.getLocalRoomById(roomId) as HostedRoom).open(code, host);
    }
    host.onGone(code);
    return null;
  }

  function forEachRoom(action: (room: HostedRoom, code: string) => unknown): Promise<unknown> {
    return Promise.all([...rooms].map(([code, made]) => made.then((room) => room && action(room, code))));
  }

  // Redis may have come back empty, and a code may have been used in two processes meanwhile.
  redis?.onReturn(() => forEachRoom(async (room, code) => (await directory?.claim(code)) || room.shut('room-lost')));

  return {
    /** Null if there is no answer for now. */
    async admit(ticket: Ticket): Promise<JoinAnswer | null> {
      const { code, isResuming } = ticket.request;
      for (let tries = 0; tries < TRIES; tries++) {
        const answer = (await admitHere(ticket)) ?? (await directory?.admitElsewhere(ticket));
        if (answer) return answer;
        if (rooms.has(code)) continue;
        if (isResuming) return directory && !directory.isUp() ? null : { refusal: 'room-lost' };
        const refusal = onEmpty
          ? 'closing'
          : rooms.size >= limits.rooms
            ? 'host-full'
            : host.refusalFor(ticket.address);
        if (refusal) return { refusal };
        rooms.set(code, make(code));
      }
      return null;
    },
    /** Starts no more rooms or rounds, and resolves when the last room has gone. */
    drain(): Promise<void> {
      return new Promise((resolve) => {
        onEmpty = resolve;
        if (rooms.size === 0) resolve();
        forEachRoom((room) => room.drain());
      });
    },
    async close(): Promise<void> {
      onEmpty ??= () => {};
      await forEachRoom((room) => room.shut('closing'));
      await directory?.close();
    },
  };
}
