import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { JoinAnswer } from '../../online/frames.ts';
import type { Ticket } from './hosted-room.ts';
import type { Redis } from './redis.ts';

const OWNERS = 'jfso:owners';
const ANSWER_MS = 2000;
/** Sets or deletes a code's owner if it has none, or has the one given. Returns the owner. */
const SWAP_OWNER = `
  local owner = redis.call('hget', KEYS[1], ARGV[1])
  if owner and owner ~= ARGV[2] then return owner end
  if ARGV[3] == '' then redis.call('hdel', KEYS[1], ARGV[1]) else redis.call('hset', KEYS[1], ARGV[1], ARGV[3]) end
  return ARGV[3]`;

const channelOf = (processId: string): string => `jfso:join:${processId}`;

export type Directory = Awaited<ReturnType<typeof openDirectory>>;

/**
 * Which process has each code's room. Colyseus's own `joinOrCreate` reads every room's listing for each join, and its
 * lock gives up after half a second, which can make two rooms.
 */
export async function openDirectory(redis: Redis, admitHere: (ticket: Ticket) => Promise<JoinAnswer | null>) {
  const { presence, driver, client } = redis;
  const { processId } = matchMaker;
  const swap = (code: string, from: string, to: string) => client.eval(SWAP_OWNER, 1, OWNERS, code, from, to);
  await subscribeIPC(presence, channelOf(processId), (_, [ticket]) => admitHere(ticket));

  /** Undefined if Redis is away. */
  function unlessAway<T>(ask: () => Promise<T>): Promise<T | undefined> {
    if (!redis.isUp()) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ANSWER_MS, undefined);
      ask()
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
  }

  async function askOwner(owner: string, ticket: Ticket): Promise<JoinAnswer | null | undefined> {
    // A killed process is unsubscribed at once. One whose machine has gone only fails to answer.
    const listeners = await unlessAway(() => client.pubsub('NUMSUB', channelOf(owner)));
    if (!listeners?.[1]) return undefined;
    return unlessAway(() =>
      requestFromIPC<JoinAnswer | null>(presence, channelOf(owner), 'admit', [ticket], ANSWER_MS),
    );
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
    async admitElsewhere(ticket: Ticket): Promise<JoinAnswer | null> {
      const { code } = ticket.request;
      const owner = await unlessAway(() => presence.hget(OWNERS, code));
      if (!owner || owner === processId) return null;
      const answer = await askOwner(owner, ticket);
      if (answer !== undefined || !redis.isUp()) return answer ?? null;
      swap(code, owner, '');
      if (await unlessAway(async () => matchMaker.stats.excludeProcess(owner))) driver.cleanup(owner);
      return null;
    },
    async close(): Promise<void> {
      await unlessAway(async () => matchMaker.stats.excludeProcess(processId));
    },
  };
}
