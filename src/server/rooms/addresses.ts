import type { IncomingMessage } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

const isLoopback = (address: string): boolean => /^(127\.|::1$|::ffff:127\.)/.test(address);
const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';
const urlAt = (address: string, port: number): string =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** The server's address for this machine. */
export function ownUrlOf({ address, port }: AddressInfo): string {
  return urlAt(isWildcard(address) ? '127.0.0.1' : address, port);
}

/** Its addresses for other devices. Those of a home network come first, before a container's or a VPN's. */
export function lanUrlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (!isWildcard(address)) return isLoopback(address) ? [] : [urlAt(address, port)];
  const rank = (ip: string): number => (ip.startsWith('192.168.') ? 0 : ip.startsWith('10.') ? 1 : 2);
  return Object.values(interfaces)
    .flatMap((all) => all ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => rank(one.address) - rank(other.address))
    .map((one) => urlAt(one.address, port));
}

/** What the limits count by. One IPv6 subscriber has a whole /64. */
export function subscriberOf(ip = ''): string {
  const address = ip.replace(/^::ffff:/, '');
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

export function clientAddressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  // The last is the one that our own proxy added: a client can write the others.
  const forwarded = trustsProxy ? `${headers['x-forwarded-for']}`.split(',').at(-1)?.trim() : undefined;
  return subscriberOf(forwarded && isIP(forwarded) ? forwarded : socket.remoteAddress);
}

/**
 * Whether the request is from our own page, or from no page. Any site can point a name of its own at loopback, so a
 * request that came there directly must use a name of this machine.
 */
export function isOwnOrigin({ headers, socket }: IncomingMessage, trustsProxy: boolean, publicUrl?: URL): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl?.origin) return true;
  if (!URL.canParse(origin)) return false;
  const { host, hostname } = new URL(origin);
  if (trustsProxy) return host === headers.host || host === headers['x-forwarded-host'];
  const isLocalName = /(^|\.)localhost$/.test(hostname) || isIP(hostname.replace(/[[\]]/g, '')) > 0;
  return host === headers.host && (isLocalName || !isLoopback(socket.localAddress ?? ''));
}
