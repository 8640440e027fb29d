import { parseArgs } from 'node:util';
import { builtPageFolder, serveFolder } from '../server/server.ts';
import { UsageError } from './usage-error.ts';

const DEFAULT_PORT = 7350;
const PORTS_TRIED = 20;
const MAX_PORT = 65_535;

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UsageError(`--port must be a whole number from 0 to ${MAX_PORT}, not "${text}"`);
}

function ignorePortInUse(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'EADDRINUSE') throw error;
}

/** If the default port is in use, the next free one is taken. A port given with --port must be free. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' } } });
  const first = values.port === undefined ? DEFAULT_PORT : portOf(values.port);
  const last = values.port === undefined ? first + PORTS_TRIED - 1 : first;
  for (let port = first; port <= last; port++) {
    const site = await serveFolder(builtPageFolder(), port).catch(ignorePortInUse);
    if (!site) continue;
    if (port !== first)
      console.error(`Port ${first} is in use. Browsers keep settings and replays apart for each port.`);
    console.log(`JF/So is at ${site.url}`);
    return 0;
  }
  throw new Error(`port ${first} is already in use: choose another with --port`);
}
