import { expect, test } from 'vitest';
import { codeTextOf } from '../../../src/pages/room/code.ts';
import { inviteLinkOf } from '../../../src/pages/room/invite-link.ts';

const LAN = 'http://192.168.1.8:7350/';

test.each([
  ['http://localhost:7350/?lang=fr#/room/ab', [LAN], LAN, false],
  ['http://[::1]:7350/', [LAN], LAN, false],
  ['http://0.0.0.0:7350/', [LAN], LAN, false],
  ['http://127.0.0.1:7350/', [], 'http://127.0.0.1:7350/', true],
  ['https://localhost.example/jfso/?lang=fr', [LAN], 'https://localhost.example/jfso/', false],
])('from %s, with the network addresses %j, a friend is sent to %s', (pageUrl, lanUrls, page, isLocal) => {
  expect(inviteLinkOf(pageUrl, lanUrls, 'AB')).toEqual({ link: `${page}#/room/AB`, isLocal });
});

test('what a chat app adds after a code is left out', () => {
  expect(['', '/', '/ab', '/ab/', '/ab?from=chat', '/a/b'].map(codeTextOf)).toEqual(['', '', 'ab', 'ab', 'ab', 'a/b']);
});
