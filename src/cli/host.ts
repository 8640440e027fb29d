import { parseArgs } from 'node:util';
import { DEFAULT_LIMITS, type Limits } from '../server/rooms/limits.ts';
import { builtPageFolder } from '../server/server.ts';
import { onFreePort } from './port.ts';
import { UsageError } from './usage-error.ts';
import { wholeNumber } from './whole-number.ts';

const MAX_LIMIT = 1_000_000;
const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

const HELP = `Usage: jfso host [--port N] [--address A] [--redis URL]

Serves the game with online rooms.

  --port N          7350 by default, or the next that is free
  --address A       Where to listen: 127.0.0.1 by default, 0.0.0.0 for every network
  --redis URL       Share rooms with the other hosts on this Redis, such as redis://127.0.0.1:6379
  --public-url URL  Where players reach this very process, if not at its own address
  --trust-proxy     Believe the X-Forwarded-For and X-Forwarded-Host headers
  --limit NAME=N    Change a limit. It may be repeated. By default:
${Object.entries(DEFAULT_LIMITS)
  .map(([name, value]) => `                      ${name}=${value}`)
  .join('\n')}

SIGTERM or Ctrl+C lets the rounds in play finish. A second one stops at once.`;

const FLAGS = {
  port: { type: 'string' },
  address: { type: 'string' },
  redis: { type: 'string' },
  'public-url': { type: 'string' },
  'trust-proxy': { type: 'boolean' },
  limit: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
} as const;

/** The text is not repeated, as it may hold a password. */
function urlOf(flag: string, text: string, scheme: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && [`${scheme}:`, `${scheme}s:`].includes(url.protocol)) return url;
  throw new UsageError(`--${flag} must be a URL that starts with ${scheme}:// or ${scheme}s://`);
}

function limitOf(text: string): [string, number] {
  const [name, value = ''] = text.split(/=(.*)/);
  if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name, wholeNumber(`limit ${name}`, value, MAX_LIMIT)];
  throw new UsageError(`there is no limit "${name}" (there are ${Object.keys(DEFAULT_LIMITS).join(', ')})`);
}

function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const { address, redis, 'public-url': publicText } = values;
  // Node would take an empty address for every network.
  if (address?.trim() === '') throw new UsageError('--address must name an address, such as 0.0.0.0');
  const limits: Partial<Limits> = Object.fromEntries(values.limit?.map(limitOf) ?? []);
  const publicUrl = publicText === undefined ? undefined : urlOf('public-url', publicText.replace(/\/?$/, '/'), 'http');
  const redisUrl = redis === undefined ? undefined : urlOf('redis', redis, 'redis').href;
  const options = {
    folder: builtPageFolder(),
    address,
    redisUrl,
    publicUrl,
    trustsProxy: values['trust-proxy'],
    limits,
  };

  const host = await onFreePort(values.port, async (port) => {
    const { startHost } = await import('../server/host.ts');
    return startHost({ ...options, port });
  }).catch((error: NodeJS.ErrnoException) => {
    if (!/^(EADDRNOTAVAIL|ENOTFOUND|EAI_|EINVAL|EAFNOSUPPORT)/.test(error.code ?? '')) throw error;
    throw new UsageError(`--address must be an address of this machine, not "${address}"`);
  });
  // Colyseus does not await all that it asks of Redis, and an error there must not end the rounds.
  process.on('unhandledRejection', (error) => console.error('jfso:', error));
  const signalled = nextSignal();
  console.log(`JF/So is at ${host.url}`);
  for (const url of host.lanUrls.filter((other) => other !== host.url)) console.log(`On your network: ${url}`);

  await signalled;
  const hurried = nextSignal();
  console.error('Stopping once the rounds in play have finished. Signal again to stop now.');
  await Promise.race([host.drain(), hurried]);
  await host.close();
  // Colyseus leaves timers behind.
  process.exit(0);
}
