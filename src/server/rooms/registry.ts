import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import type { JoinAnswer } from '../../online/frames.ts';
import { TICK_MS } from '../../online/referee.ts';
import { type Directory, openDirectory } from './directory.ts';
import { type ForwardedJoin, HostedRoom, type RoomHost } from './hosted-room.ts';
import type { Limits } from './limits.ts';
import type { Redis } from './redis.ts';
import { tally } from './tally.ts';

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

  const rooms = new Map<string, HostedRoom>();
  /** So that two who join at once wait for the same room. */
  const making = new Map<string, Promise<void>>();
  const connectionsByAddress = new Map<string, number>();
  let connections = 0;
  let onEmpty: (() => void) | undefined;

  async function admitHere(join: ForwardedJoin): Promise<JoinAnswer | null> {
    await making.get(join.request.code);
    return rooms.get(join.request.code)?.admit(join) ?? null;
  }

  function claimAgain(): void {
    rooms.forEach(async (room, code) => (await directory?.claim(code)) || room.shut('room-lost'));
  }

  const directory: Directory | undefined = redis && (await openDirectory(redis, { admit: admitHere, claimAgain }));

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
      tally(connectionsByAddress, address, change);
    },
    onGone(code) {
      rooms.delete(code);
      directory?.release(code);
      if (rooms.size === 0) onEmpty?.();
    },
  };

  async function make(code: string): Promise<void> {
    try {
      if (!(await (directory?.claim(code) ?? true))) return;
      const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
      const room = (matchMaker.getLocalRoomById(roomId) as HostedRoom).open(code, host);
      rooms.set(code, room);
      if (onEmpty) room.drain();
    } finally {
      making.delete(code);
    }
  }

  // One timer for all, as waking up costs more than a room's tick.
  const ticker = setInterval(() => {
    for (const room of rooms.values()) room.tick();
  }, TICK_MS).unref();

  return {
    /** Null if there is no answer for now. */
    async admit(join: ForwardedJoin): Promise<JoinAnswer | null> {
      const { code, isResuming } = join.request;
      for (let tries = 0; tries < TRIES; tries++) {
        const answer = (await admitHere(join)) ?? (await directory?.admitElsewhere(join));
        if (answer) return answer;
        if (rooms.has(code) || making.has(code)) continue;
        if (isResuming) return directory && !directory.isUp() ? null : { refusal: 'room-lost' };
        const refusal = onEmpty
          ? 'closing'
          : rooms.size + making.size >= limits.rooms
            ? 'host-full'
            : host.refusalFor(join.address);
        if (refusal) return { refusal };
        making.set(code, make(code));
      }
      return null;
    },
    /** Starts no more rooms or rounds, and resolves when the last room has gone. */
    drain(): Promise<void> {
      return new Promise((resolve) => {
        onEmpty = resolve;
        if (rooms.size === 0) resolve();
        for (const room of rooms.values()) room.drain();
      });
    },
    async close(): Promise<void> {
      onEmpty ??= () => {};
      await Promise.allSettled(making.values());
      clearInterval(ticker);
      for (const room of rooms.values()) room.shut('closing');
      await directory?.close();
    },
  };
}
