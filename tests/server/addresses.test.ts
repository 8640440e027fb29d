import { expect, test } from 'vitest';
import { isOwnOrigin, lanUrlsOf, ownUrlOf } from '../../src/server/rooms/addresses.ts';

test("a host on every network gives a home network's address first, and one on loopback gives none", () => {
  const at = (address, internal = false, family = 'IPv4') => ({ address, internal, family });
  const interfaces = {
    lo: [at('127.0.0.1', true)],
    docker: [at('172.17.0.1')],
    wifi: [at('fe80::1', false, 'IPv6'), at('192.168.1.9')],
  };
  const urlsOn = (address) => [ownUrlOf({ address, port: 1 }), ...lanUrlsOf({ address, port: 1 }, interfaces)];
  expect(urlsOn('0.0.0.0')).toEqual(['http://127.0.0.1:1/', 'http://192.168.1.9:1/', 'http://172.17.0.1:1/']);
  expect(urlsOn('192.168.1.9')).toEqual(['http://192.168.1.9:1/', 'http://192.168.1.9:1/']);
  expect(urlsOn('::1')).toEqual(['http://[::1]:1/']);
});

test("a site's name is our own on a network, behind a trusted proxy, or as the public URL", () => {
  const origin = 'https://play.example';
  const request = (localAddress, headers) => ({ socket: { localAddress }, headers: { origin, ...headers } });
  expect(isOwnOrigin(request('192.168.1.9', { host: 'play.example' }), false)).toBe(true);
  expect(isOwnOrigin(request('192.168.1.9', { host: 'play.example:8000' }), false)).toBe(false);
  const proxied = request('127.0.0.1', { host: '127.0.0.1:7350', 'x-forwarded-host': 'play.example' });
  expect(isOwnOrigin(proxied, false)).toBe(false);
  expect(isOwnOrigin(proxied, true)).toBe(true);
  expect(isOwnOrigin(proxied, false, new URL(`${origin}/jfso/`))).toBe(true);
});
