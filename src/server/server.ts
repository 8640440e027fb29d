import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerOptions,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import send from 'send';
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

/** A path that is malformed or leads out of the folder is answered as any other that names no file. */
function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status === 400 || status === 403 ? 404 : status, { 'Content-Length': 0 }).end();
}

/** The last N bytes of a shorter file are all of it, which `send` would refuse. */
function clampSuffix({ headers }: IncomingMessage, size: number): void {
  headers.range &&= headers.range.replace(/(?<=[=, ]-)\d+/g, (length) => `${Math.min(Number(length), size)}`);
}

function sendFile(folder: string, request: IncomingMessage, response: ServerResponse): void {
  const [path] = (request.url ?? '/').split('?');
  send(request, path, { root: folder, extensions: ['html'] })
    .on('file', (_, { size }) => clampSuffix(request, size))
    .on('directory', () => refuse(response, 404))
    .on('error', ({ status }) => refuse(response, status ?? 500))
    .pipe(response);
}

/** Answers with the files in `folder`, and nothing else. */
export function answerFromFolder(folder: string, headers = SERVER_HEADERS): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('the game is not built: run "npm run build"');
  return (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.method === 'GET' || request.method === 'HEAD') sendFile(folder, request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}

/** Port 0 takes any free port. */
export async function listen(port: number, address = LOOPBACK, options: ServerOptions = {}): Promise<Server> {
  const server = createServer(options);
  await once(server.listen(port, address), 'listening');
  return server;
}

export async function closeServer(server: Server): Promise<void> {
  server.close().closeAllConnections();
  await once(server, 'close');
}

export async function serveFolder(folder: string, port: number): Promise<Site> {
  const answer = answerFromFolder(folder);
  const server = (await listen(port)).on('request', answer);
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, close: () => closeServer(server) };
}
