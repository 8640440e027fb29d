import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { Client } from 'colyseus.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FRAME_TYPE, refusalOf } from '../../src/online/frames.ts';
import { PROTOCOL_VERSION } from '../../src/online/room-messages.ts';
import { startHost } from '../../src/server/host.ts';
import { serveFolder } from '../../src/server/server.ts';
import { newToken } from '../../src/session/room-connection.ts';
import { enter, startRound, until, visit, whyClosed } from './support/visitor.ts';

vi.mock('../../src/online/lobby.ts', async (original) => {
  const lobby = await original();
  function applyRequest(state, asker, asked) {
    if (asked.name === 'a fault') throw new Error('a fault');
    return lobby.applyRequest(state, asker, asked);
  }
  return { ...lobby, applyRequest };
});

// The repository has an index.html, which is all that a host asks of its folder.
async function host(options = {}) {
  const started = await startHost({ folder: '.', port: 0, ...options });
  onTestFinished(started.close);
  return started;
}

const joinBody = (fields) =>
  JSON.stringify({
    protocol: PROTOCOL_VERSION,
    code: 'a',
    name: '',
    token: newToken(),
    channelId: newToken(),
    isResuming: false,
    ...fields,
  });

async function post(url, body, headers = {}, path = 'rooms/join') {
  const [response] = await once(request(url + path, { method: 'POST', headers }).end(body), 'response');
  const text = (await response.toArray()).join('');
  return { status: response.statusCode, ...(text && JSON.parse(text)) };
}

/** A socket with none of our client's manners. */
async function rawSocket(url, code, headers) {
  const { reservation } = await post(url, joinBody({ code }));
  const room = await new Client(`${url}rooms`, { headers }).consumeSeatReservation(reservation);
  room.onMessage(FRAME_TYPE, () => {});
  const refusal = new Promise((resolve) => room.onLeave((closeCode) => resolve(refusalOf(closeCode))));
  return { room, refusal };
}

/** Passes bytes on. `cut` ends the clients' side only, so the host sees nothing. */
async function proxyTo(url) {
  const pairs = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    pairs.push([near, far]);
    near
      .on('error', () => {})
      .pipe(
        far.on('error', () => {}),
        { end: false },
      )
      .pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of pairs.flat()) socket.destroy();
    server.close();
  });
  const cut = () => pairs.map(([near]) => near.destroy());
  return { url: `http://127.0.0.1:${server.address().port}/`, cut };
}

const namesOf = ({ room }) => room?.members.map(({ name }) => name);

test('those who join a code at once, in any letter case, share one room, and get pings and the clock', async () => {
  const { url } = await host();
  const visitors = ['neon', 'NEON', 'Neon'].map((code) => visit(`${url}index.html?lang=fr#/room/x`, code));
  for (const visitor of visitors) await until(() => visitor.room?.members.length).toBe(3);
  expect(visitors.map(({ id }) => id).sort()).toEqual([0, 1, 2]);
  expect(visitors[0].statuses).toEqual([{ phase: 'open', lanUrls: [] }]);
  await until(() => visitors[0].pingsMs[visitors[0].id]).toBeTypeOf('number');
  // The host is in this process, so the true offset is 0.
  await until(() => Math.abs(visitors[0].clockOffsetMs())).toBeLessThan(50);
});

test('a cut that the host has not noticed loses and doubles nothing, however much was waiting', async () => {
  const { url } = await host();
  const proxy = await proxyTo(url);
  const [owner, guest] = [await enter(url, 'a'), await enter(proxy.url, 'a')];
  const askMany = () => Array.from({ length: 200 }, () => guest.request({ type: 'first-to', firstTo: 3 }));
  askMany();
  proxy.cut();
  owner.request({ type: 'rename', name: 'Ada' });
  askMany();
  guest.request({ type: 'rename', name: 'Bo' });
  await until(() => namesOf(guest)).toEqual(['Ada', 'Bo']);
  expect(guest.denials).toEqual(Array(400).fill('not-owner'));
  expect(guest.statuses.map(({ phase }) => phase)).toEqual(['open', 'rejoining', 'open']);
});

test('a reload takes its seat in the round, and the page before it is told', async () => {
  const { url } = await host();
  const [first, second] = [await enter(url, 'a'), await enter(url, 'a')];
  await startRound(first, second);
  const reloaded = await enter(url, 'a', { token: second.token });
  expect(await whyClosed(second)).toBe('replaced');
  expect(reloaded.rounds).toMatchObject([{ type: 'start', seat: 1, options: first.rounds[0].options }]);
  reloaded.leave();
  await until(() => first.room.members).toHaveLength(1);
});

test('a static copy, a dead port and a bad code are told apart', async () => {
  const site = await serveFolder('.', 0);
  expect(await whyClosed(visit(`${site.url}games/jfso/`, 'a'))).toBe('no-host');
  expect(await whyClosed(visit(site.url, 'a b'))).toBe('bad-code');
  await site.close();
  expect(await whyClosed(visit(site.url, 'a'))).toBe('unreachable');
});

describe('a request to join', () => {
  test('is refused by name if it is of another version, malformed or too large', async () => {
    const { url } = await host();
    expect(await post(url, '{"protocol":0}')).toEqual({ status: 409, refusal: 'version' });
    expect(await post(url, joinBody({ code: 'a'.repeat(33) }))).toEqual({ status: 400, refusal: 'bad-code' });
    for (const body of ['', 'null', '{', joinBody({ token: '' }), joinBody({ name: 'x'.repeat(5000) })]) {
      expect(await post(url, body)).toEqual({ status: 400, refusal: 'bad-message' });
    }
    expect(await post(url, '{}', {}, 'matchmake/create/room')).toEqual({ status: 405 });
  });

  test('is refused from another site, and so is its socket', async () => {
    const { url } = await host();
    const rebound = { origin: 'http://other.example', host: 'other.example' };
    for (const headers of [{ origin: 'http://other.example' }, { origin: 'null' }, rebound]) {
      expect(await post(url, joinBody(), headers)).toEqual({ status: 403, refusal: 'origin' });
    }
    expect(await post(url, joinBody(), { origin: new URL(url).origin })).toMatchObject({ status: 200 });
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    await expect(rawSocket(url, 'a', { origin: 'http://other.example' })).rejects.toThrow();
  });

  test.each([
    [{ rooms: 1 }, 'b', 'host-full'],
    [{ connections: 1 }, 'a', 'host-full'],
    [{ 'connections-per-address': 1, 'joins-per-second': 1e6 }, 'a', 'address-full'],
  ])('is refused at the limit %o, until someone leaves', async (limits, code, reason) => {
    const { url } = await host({ limits });
    const first = await enter(url, 'a');
    expect(await whyClosed(visit(url, code))).toBe(reason);
    first.leave();
    await until(async () => (await post(url, joinBody({ code }))).status).toBe(200);
  });

  test('is refused if its address asks too often, which behind a proxy is the last one forwarded', async () => {
    const { url } = await host({
      trustsProxy: true,
      limits: { 'connections-per-address': 2, 'joins-per-second': 0.01 },
    });
    const from = async (addresses) => (await post(url, joinBody(), { 'x-forwarded-for': addresses })).status;
    expect([await from('2001:db8::1'), await from('2001:db8::2')]).toEqual([200, 200]);
    expect([await from('192.0.2.1, 2001:db8:0:0:1::3'), await from('192.0.2.1')]).toEqual([429, 200]);
  });
});

test('a bad client is dismissed by name, a fault closes one room, and the others go on', async () => {
  const { url } = await host();
  const bystander = await enter(url, 'a');
  const frame = (text) => Buffer.concat([Buffer.of(17, FRAME_TYPE), Buffer.from(text)]);
  const cases = [
    [[Buffer.of()], 'bad-message'],
    [[Buffer.of(13, 0xdb)], 'bad-message'],
    [[frame('{')], 'bad-message'],
    [[frame('{"first":9,"messages":[]}')], 'bad-message'],
    [[frame('{"first":0,"messages":[{"request":{"type":"first-to","firstTo":0}}]}')], 'bad-message'],
    [[frame(' '.repeat(5000))], 'bad-message'],
    [Array(300).fill(frame('{"first":0,"messages":[]}'.padEnd(4000))), 'too-fast'],
  ];
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const [frames, reason] of cases) {
    const { room, refusal } = await rawSocket(url, 'a');
    for (const bytes of frames) room.connection.send(bytes);
    expect(await refusal).toBe(reason);
  }
  const unlucky = await enter(url, 'b');
  unlucky.request({ type: 'rename', name: 'a fault' });
  expect(await whyClosed(unlucky)).toBe('room-lost');
  expect(logged).toHaveBeenLastCalledWith(expect.stringContaining('a room has failed'), new Error('a fault'));
  expect((await enter(url, 'b')).room.members).toHaveLength(1);
  bystander.request({ type: 'rename', name: 'Ada' });
  await until(() => namesOf(bystander)[0]).toBe('Ada');
  expect(bystander.statuses).toHaveLength(1);
});

test('a stopping host waits for a round only up to its limit', async () => {
  const stopping = await startHost({ folder: '.', port: 0, limits: { 'stop-seconds': 0.05 } });
  const players = [await enter(stopping.url, 'a'), await enter(stopping.url, 'a')];
  await startRound(...players);
  await stopping.drain();
  await stopping.close();
  expect(await whyClosed(players[0])).toBe('closing');
  expect(players[0].room.round.isOver).toBe(false);
});
