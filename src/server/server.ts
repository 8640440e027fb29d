import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { SERVER_HEADERS } from './headers.ts';

const LOOPBACK = '127.0.0.1';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** The page's build, which sits beside the folder of the built command. */
export function builtPageFolder(): string {
  return fileURLToPath(new URL(/* @vite-ignore */ '../web/', import.meta.url));
}

/** Serves the files that are in `folder` now, and nothing else. Port 0 takes any free port. */
export async function serveFolder(folder: string, port: number): Promise<Site> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('the game is not built: run "npm run build"');
  const files = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(SERVER_HEADERS)) response.setHeader(name, value);
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
