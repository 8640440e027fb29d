import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';

const CONNECT_MS = 3000;
const RETRY_MS = 250;

// Colyseus awaits Redis to make a room or to seat someone in it. These two do not, so that a process's own rooms
// work while Redis is away. Their commands wait in the client's queue.

class Presence extends RedisPresence {
  get clients() {
    return [this.pub, this.sub];
  }

  override async subscribe(topic: string, callback: (...args: unknown[]) => void) {
    const subscribed = super.subscribe(topic, callback);
    const isOfRoom = topic.startsWith('$');
    return isOfRoom ? this : subscribed;
  }
}

class Driver extends RedisDriver {
  override createInstance(values: object) {
    const listing = super.createInstance(values);
    const save = listing.save.bind(listing);
    return Object.assign(listing, { save: async () => void save() });
  }
}

export type Redis = Awaited<ReturnType<typeof connectRedis>>;

/** Throws if Redis does not answer now. If it goes later, that is logged, and it is tried until it is back. */
export async function connectRedis(url: string) {
  const presence = new Presence(url);
  const driver = new Driver(url);
  const [client] = presence.clients;
  const clients = [...presence.clients, Reflect.get(driver, '_client') as typeof client];
  const name = `Redis at ${new URL(url).host}`;
  const isUp = (): boolean => clients.every(({ status }) => status === 'ready');
  let wasUp = false;
  let onReturn = (): void => {};

  function noteChange(): void {
    if (wasUp === isUp()) return;
    wasUp = isUp();
    console.error(`jfso: ${name} ${wasUp ? 'is back' : 'has gone: rooms are not shared until it is back'}`);
    if (wasUp) onReturn();
  }

  function close(): void {
    for (const one of clients) one.off('close', noteChange).disconnect();
  }

  for (const one of clients) {
    Object.assign(one.options, {
      maxRetriesPerRequest: null,
      socketTimeout: CONNECT_MS,
      retryStrategy: () => RETRY_MS,
    });
    // Each failed try is an error event. `noteChange` reports the first.
    one.on('error', () => {});
  }
  const signal = AbortSignal.timeout(CONNECT_MS);
  try {
    await Promise.all(clients.map((one) => once(one, 'ready', { signal })));
  } catch (error) {
    close();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot reach ${name}: ${signal.aborted ? 'no answer' : message || code}`);
  }
  wasUp = true;
  for (const one of clients) one.on('ready', noteChange).on('close', noteChange);

  return {
    presence,
    driver,
    client,
    isUp,
    onReturn(listener: () => void): void {
      onReturn = listener;
    },
    close,
  };
}
