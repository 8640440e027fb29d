import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lanUrlsOf } from './addresses.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { openRegistry } from './registry.ts';
import { createRoutes } from './routes.ts';

/** Rooms for a server that is not ours, which is Vite's. They last as long as it does. */
export async function roomsFor(server: Server) {
  const registry = await openRegistry({ limits: DEFAULT_LIMITS });
  const lanUrls = () => lanUrlsOf(server.address() as AddressInfo);
  const routes = createRoutes(registry, { limits: DEFAULT_LIMITS, lanUrls });
  server.on('upgrade', routes.upgrade).on('close', registry.close);
  return routes;
}
