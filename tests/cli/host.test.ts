import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { enter, startRound, until, visit, whyClosed } from '../server/support/visitor.ts';
import { builtCommand } from './built-command.ts';

const folder = builtCommand();
const main = join(folder, 'main.js');

beforeAll(() => {
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web/index.html'), 'the game');
});

function start(command, ...args) {
  const child = spawn(command, args, { cwd: folder });
  const running = { child, stdout: '', stderr: '', exit: once(child, 'close') };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (running[name] += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return running;
}

async function host(...args) {
  const running = start(process.execPath, main, 'host', '--port', '0', ...args);
  await until(() => running.stdout + running.stderr).toMatch(/^JF\/So is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return Object.assign(running, { url: /http\S+/.exec(running.stdout)[0] });
}

async function kill({ child, exit }) {
  child.kill('SIGKILL');
  await exit;
}

async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: `${server.address().port}`, free: () => once(server.close(), 'close') };
}

test('bad flags, a busy port and a Redis that is not there each get one line', async () => {
  const [busy, closed] = [await takePort(), await takePort()];
  onTestFinished(busy.free);
  await closed.free();
  const cases = [
    [['--address', ''], 2, '--address must name an address, such as 0.0.0.0'],
    [['--redis', 'localhost:6379'], 2, '--redis must be a URL that starts with redis:// or rediss://'],
    [['--limit', 'rooms=0'], 2, '--limit rooms must be a whole number from 1 to 1000000, not "0"'],
    [['--port', busy.port], 1, `port ${busy.port} is already in use: choose another with --port`],
    [
      ['--port', '0', '--redis', `redis://:secret@127.0.0.1:${closed.port}`],
      1,
      `cannot reach Redis at 127.0.0.1:${closed.port}: connect ECONNREFUSED 127.0.0.1:${closed.port}`,
    ],
  ];
  await Promise.all(
    cases.map(async ([args, code, message]) => {
      const running = start(process.execPath, main, 'host', ...args);
      expect([(await running.exit)[0], running.stdout, running.stderr]).toEqual([code, '', `jfso: ${message}\n`]);
    }),
  );
});

test('SIGTERM lets a round go on, and a second signal ends it', async () => {
  const running = await host();
  const [waiting, player] = [await enter(running.url, 'a'), await enter(running.url, 'b')];
  player.request({ type: 'add-bot', level: 'casual' });
  await startRound(player);
  running.child.kill('SIGTERM');
  expect(await whyClosed(waiting)).toBe('closing');
  expect(await whyClosed(visit(running.url, 'c'))).toBe('closing');
  await until(() => player.room).toMatchObject({ isClosing: true, round: { isOver: false } });
  running.child.kill('SIGTERM');
  expect(await whyClosed(player)).toBe('closing');
  expect(await running.exit).toEqual([0, null]);
  expect(running.stderr).toMatch(/^Stopping[^\n]*\n$/);
});

test('two hosts share rooms through Redis, and survive the death of each other and of Redis', async ({ skip }) => {
  if (spawnSync('redis-server', ['--version']).error) {
    process.stderr.write('Skipped the test of two hosts on one Redis: redis-server is not installed.\n');
    skip('redis-server is not installed');
  }
  const { port, free } = await takePort();
  await free();
  async function startRedis() {
    const running = start('redis-server', '--bind', '127.0.0.1', '--port', port, '--save', '');
    await until(() => running.stdout).toContain('Ready to accept connections');
    return running;
  }
  const joinRedis = () => host('--redis', `redis://127.0.0.1:${port}`);
  const redis = await startRedis();
  const [one, other] = await Promise.all([joinRedis(), joinRedis()]);

  const pairs = [...'abcdefgh'].map((code) => [visit(one.url, code), visit(other.url, code.toUpperCase())]);
  for (const visitor of pairs.flat()) await until(() => visitor.room?.members.length).toBe(2);
  const players = [await enter(one.url, 'shared'), await enter(other.url, 'shared')];
  await startRound(...players);

  await kill(one);
  expect(await whyClosed(players[1])).toBe('room-lost');
  const again = await enter(other.url, 'shared');
  expect(again.room).toMatchObject({ members: [{ id: 0 }], round: null });

  await kill(redis);
  await until(() => other.stderr).toContain('has gone');
  expect((await enter(other.url, 'shared')).room.members).toHaveLength(2);
  await enter(other.url, 'meanwhile');

  await startRedis();
  await until(() => other.stderr).toContain('is back');
  const third = await joinRedis();
  expect((await enter(third.url, 'meanwhile')).room.members).toHaveLength(2);
  expect(again.statuses).toHaveLength(1);
  other.child.kill('SIGTERM');
  expect(await other.exit).toEqual([0, null]);
  expect((await enter(third.url, 'meanwhile')).room.members).toHaveLength(1);
});
