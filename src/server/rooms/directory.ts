import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { JoinAnswer } from '../../online/frames.ts';
import type { ForwardedJoin } from './hosted-room.ts';
import type { Redis } from './redis.ts';

const OWNERS = 'jfso:owners';
const REDIS_MS = 2000;
/** Long enough that a process which is only busy keeps its rooms. */
const OWNER_MS = 6000;
/** Sets or deletes a code's owner if it has none, or has the one given. Returns the owner. */
const SWAP_OWNER = `
  local owner = redis.call('hget', KEYS[1], ARGV[1])
  if owner and owner ~= ARGV[2] then return owner end
  if ARGV[3] == '' then redis.call('hdel', KEYS[1], ARGV[1]) else redis.call('hset', KEYS[1], ARGV[1], ARGV[3]) end
  return ARGV[3]`;

const channelOf = (processId: string): string => `jfso:join:${processId}`;

interface OwnRooms {
  admit(join: ForwardedJoin): Promise<JoinAnswer | null>;
  /** Called when Redis may have forgotten this process's codes, or another process may have taken one. */
  claimAgain(): void;
}

export type Directory = Awaited<ReturnType<typeof openDirectory>>;

/**
 * Which process has each code's room. Colyseus's own `joinOrCreate` reads every room's listing for each join, and its
 * lock gives up after half a second, which can make two rooms.
 */
export async function openDirectory(redis: Redis, own: OwnRooms) {
  const { presence, driver, client } = redis;
  const { processId } = matchMaker;
  const swap = (code: string, from: string, to: string) => client.eval(SWAP_OWNER, 1, OWNERS, code, from, to);
  await subscribeIPC(presence, channelOf(processId), (method, [join]) =>
    method === 'admit' ? own.admit(join) : own.claimAgain(),
  );
  redis.onReturn(own.claimAgain);

  /** Undefined if Redis is away. */
  function unlessAway<T>(command: () => Promise<T>): Promise<T | undefined> {
    if (!redis.isUp()) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, REDIS_MS, undefined);
      command()
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
  }

  /** Undefined if it does not answer. */
  function ask(owner: string, method: 'admit' | 'claim-again', join?: ForwardedJoin) {
    return requestFromIPC<JoinAnswer | null>(presence, channelOf(owner), method, [join], OWNER_MS).catch(
      () => undefined,
    );
  }

  async function askOwner(owner: string, join: ForwardedJoin): Promise<JoinAnswer | null | undefined> {
    // A killed process is unsubscribed at once. One whose machine has gone only fails to answer.
    const listeners = await unlessAway(() => client.pubsub('NUMSUB', channelOf(owner)));
    return listeners?.[1] ? ask(owner, 'admit', join) : undefined;
  }

  return {
    isUp: redis.isUp,
    /** Whether the code is this process's now. While Redis is away, every code is. */
    async claim(code: string): Promise<boolean> {
      return ((await unlessAway(() => swap(code, processId, processId))) ?? processId) === processId;
    },
    release(code: string): void {
      swap(code, processId, '');
    },
    /** The answer of the other process that has this room. Null if none has. */
    async admitElsewhere(join: ForwardedJoin): Promise<JoinAnswer | null> {
      const { code } = join.request;
      const owner = await unlessAway(() => presence.hget(OWNERS, code));
      if (!owner || owner === processId) return null;
      const answer = await askOwner(owner, join);
      if (answer !== undefined || !redis.isUp()) return answer ?? null;
      swap(code, owner, '');
      ask(owner, 'claim-again');
      if (await unlessAway(async () => matchMaker.stats.excludeProcess(owner))) driver.cleanup(owner);
      return null;
    },
    async close(): Promise<void> {
      await unlessAway(async () => matchMaker.stats.excludeProcess(processId));
    },
  };
}
