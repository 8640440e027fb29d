import { parseArgs } from 'node:util';
import { builtPageFolder, serveFolder } from '../server/server.ts';
import { onFreePort } from './port.ts';

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' } } });
  const site = await onFreePort(values.port, (port) => serveFolder(builtPageFolder(), port));
  console.log(`JF/So is at ${site.url}`);
  return 0;
}
