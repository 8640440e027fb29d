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
export async function onFreePort<T>(given: string | undefined, start: (port: number) => Promise<T>): Promise<T> {
  const first = given === undefined ? DEFAULT_PORT : portOf(given);
  const last = given === undefined ? first + PORTS_TRIED - 1 : first;
  for (let port = first; port <= last; port++) {
    const started = await start(port).catch(ignorePortInUse);
    if (!started) continue;
    if (port !== first)
      console.error(`Port ${first} is in use. Browsers keep settings and replays apart for each port.`);
    return started;
  }
  throw new Error(`port ${first} is already in use: choose another with --port`);
}
