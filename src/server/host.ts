import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { ROOMS_PATH } from '../online/frames.ts';
import { HOST_HEADERS } from './headers.ts';
import { lanUrlsOf, ownUrlOf, subscriberOf } from './rooms/addresses.ts';
import { DEFAULT_LIMITS, type Limits } from './rooms/limits.ts';
import { connectRedis } from './rooms/redis.ts';
import { openRegistry } from './rooms/registry.ts';
import { createRoutes, refuseUpgrade } from './rooms/routes.ts';
import { tally } from './rooms/tally.ts';
import { answerFromFolder, closeServer, listen, type Site } from './server.ts';

const REQUEST_MS = 10_000;
/** A browser opens six to load the page, and one for the room. */
const SOCKETS_A_PERSON = 7;
/** For those who are only to be refused. */
const SPARE_SOCKETS = 100;

export interface HostOptions {
  /** Of the page's build. */
  folder: string;
  port: number;
  address?: string;
  redisUrl?: string;
  /** Where players reach this process, if not where it listens. */
  publicUrl?: URL;
  trustsProxy?: boolean;
  limits?: Partial<Limits>;
  /** Each round's seed. By default it is random. */
  newSeed?(): number;
}

export interface Host extends Site {
  lanUrls: string[];
  /** Starts no more rounds, and resolves when the last has ended or `stop-seconds` have passed. */
  drain(): Promise<void>;
}

/** Bounds the sockets that never become a room's connection. A proxy's all come from its own address. */
function limitSockets(server: Server, limits: Limits, trustsProxy = false): void {
  const socketsFor = (people: number): number => SPARE_SOCKETS + people * SOCKETS_A_PERSON;
  server.maxConnections = socketsFor(limits.connections);
  if (trustsProxy) return;
  const byAddress = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = subscriberOf(socket.remoteAddress);
    socket.on('close', () => tally(byAddress, address, -1));
    if (tally(byAddress, address, 1) > socketsFor(limits['connections-per-address'])) socket.destroy();
  });
}

/** Serves the page and its rooms. Colyseus keeps its state in its module, so a process has one host at a time. */
export async function startHost({ folder, port, address, redisUrl, newSeed, ...options }: HostOptions): Promise<Host> {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const sendFile = answerFromFolder(folder, HOST_HEADERS);
  const server = await listen(port, address, { requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS });
  limitSockets(server, limits, options.trustsProxy);
  const bound = server.address() as AddressInfo;
  const lanUrls = () => lanUrlsOf(bound);

  async function openRooms() {
    const redis = redisUrl ? await connectRedis(redisUrl) : undefined;
    const { host, pathname } = new URL(ROOMS_PATH, options.publicUrl ?? lanUrls()[0] ?? ownUrlOf(bound));
    const registry = await openRegistry({ limits, redis, newSeed, publicAddress: redis && host + pathname });
    return { redis, registry, routes: createRoutes(registry, { ...options, limits, lanUrls }) };
  }

  // The port is open already, as the public address depends on it. A request waits for the rest.
  const opening = openRooms();
  const whenOpen = (socket: { destroy(): void }, use: (routes: ReturnType<typeof createRoutes>) => unknown) =>
    opening.then(({ routes }) => use(routes)).catch(() => socket.destroy());
  server.on('request', (request, response) =>
    whenOpen(response, (routes) => routes.request(request, response) || sendFile(request, response)),
  );
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    whenOpen(socket, (routes) => routes.upgrade(request, socket, head) || refuseUpgrade(socket));
  });
  const { redis, registry } = await opening.catch(async (error) => {
    await closeServer(server);
    throw error;
  });

  return {
    url: ownUrlOf(bound),
    lanUrls: lanUrls(),
    drain: () => Promise.race([registry.drain(), delay(limits['stop-seconds'] * 1000, undefined, { ref: false })]),
    async close() {
      await registry.close();
      await closeServer(server);
      redis?.close();
    },
  };
}
