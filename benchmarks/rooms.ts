// `npm run bench:rooms -- [DUELS...]`: duels at 3 pieces a second, on loopback. The host has a process of its own, and
// this one is all of the clients. Relay delay runs from sending a report to the opponent's having it, so it includes
// this process's own queue.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Report } from '../src/online/round-messages.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { startHost } from '../src/server/host.ts';
import { joinRoom, newToken } from '../src/session/room-connection.ts';
import { type DuelScript, recordDuel } from './support/duel-script.ts';
import { printMachine, rounded } from './support/report.ts';

const DUELS = [20, 200, 300, 400, 500, 600];
const SEEDS = 8;
/** The rounds start over this long, so that their reports are not in step. */
const STAGGER_MS = 1000;
const WARM_UP_MS = 5000;
const MEASURED_MS = 10_000;
const SCRIPT_MS = 25_000;
const MAX_P99_MS = 20;
const HOST_FLAG = '--be-the-host';

interface Usage {
  cpuMs: number;
  heapBytes: number;
  residentBytes: number;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function beTheHost(): Promise<void> {
  let rounds = 0;
  const limits = { rooms: 1e6, connections: 1e6, 'connections-per-address': 1e6 };
  const { url } = await startHost({ folder: '.', port: 0, limits, newSeed: () => rounds++ % SEEDS });
  process.on('disconnect', () => process.exit());
  process.on('message', (collects) => {
    const spentMs = cpuMs();
    if (collects) gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send?.({ cpuMs: spentMs, heapBytes: heapUsed + external, residentBytes: rss } satisfies Usage);
  });
  process.send?.(url);
}

interface Tally {
  delaysMs: number[];
  packets: number;
  /** Corrections, drops and early ends, any of which means that the script was not what the host played. */
  faults: number;
}

async function joinDuel(pageUrl: string, code: string, scripts: DuelScript[], tally: Tally) {
  /** By seat: the reports that the opponent has yet to get. */
  const sent: { time: number; atMs: number }[][] = [[], []];

  function joinPlayer(onSeated: () => void) {
    let timer: NodeJS.Timeout | undefined;
    function play(seat: number, reports: Report[], startsAtMs: number, index = 0): void {
      const report = reports[index];
      if (!report) throw new Error('The script ran out before the measurement ended.');
      timer = setTimeout(
        () => {
          sent[seat].push({ time: report.time, atMs: performance.now() });
          connection.sendRound(report);
          play(seat, reports, startsAtMs, index + 1);
        },
        startsAtMs + report.time - performance.now(),
      );
    }
    const connection = joinRoom({
      pageUrl,
      code,
      token: newToken(),
      onStatus: ({ phase }) => (phase === 'open' ? onSeated() : tally.faults++),
      onRound(message) {
        if (message.type === 'start' && message.seat !== null) {
          const { reports } = scripts[message.options.seed ?? 0];
          play(message.seat, reports[message.seat], message.startsAtMs - connection.clockOffsetMs());
        } else if (message.type === 'relay') {
          const waiting = sent[message.seat];
          while (waiting[0]?.time <= message.time)
            tally.delaysMs.push(performance.now() - waiting.splice(0, 1)[0].atMs);
        } else if (message.type === 'offer') tally.packets++;
        else tally.faults++;
      },
    });
    return { connection, stop: () => clearTimeout(timer) };
  }

  const players: ReturnType<typeof joinPlayer>[] = [];
  await Promise.all(sent.map(() => new Promise<void>((seated) => players.push(joinPlayer(seated)))));
  return players;
}

async function measure(duels: number, scripts: DuelScript[]) {
  const host = fork(process.argv[1], [HOST_FLAG], { execArgv: [...process.execArgv, '--expose-gc'] });
  const [url] = await once(host, 'message');
  async function usage(collects: boolean): Promise<Usage> {
    host.send(collects);
    return (await once(host, 'message'))[0];
  }

  const empty = await usage(true);
  const tally: Tally = { delaysMs: [], packets: 0, faults: 0 };
  const players = [];
  for (let duel = 0; duel < duels; duel++) players.push(...(await joinDuel(url, `duel${duel}`, scripts, tally)));
  for (const [index, { connection }] of players.entries()) {
    setTimeout(() => connection.request({ type: 'ready', isReady: true }), (STAGGER_MS * index) / players.length);
  }
  await delay(WARM_UP_MS);

  const before = { ...(await usage(false)), ownMs: cpuMs(), atMs: performance.now() };
  Object.assign(tally, { delaysMs: [], packets: 0 });
  await delay(MEASURED_MS);
  const { faults, packets } = tally;
  const delaysMs = [...tally.delaysMs];
  const tookMs = performance.now() - before.atMs;
  const ownMs = cpuMs() - before.ownMs;
  const after = await usage(true);
  for (const { connection, stop } of players) {
    stop();
    connection.leave();
  }
  host.disconnect();
  await once(host, 'exit');

  return {
    duels,
    'relays/s': Math.round((1000 * delaysMs.length) / tookMs),
    'packets/s': rounded((1000 * packets) / tookMs),
    'p50 ms': rounded(quantile(delaysMs, 0.5), 2),
    'p99 ms': rounded(quantile(delaysMs, 0.99)),
    'host CPU %': rounded((100 * (after.cpuMs - before.cpuMs)) / tookMs),
    'heap KB/room': Math.round((after.heapBytes - empty.heapBytes) / duels / 1024),
    'resident MB': Math.round(after.residentBytes / 2 ** 20),
    'clients CPU %': rounded((100 * ownMs) / tookMs),
    faults,
  };
}

async function main(counts: number[]): Promise<void> {
  if (!counts.every((count) => Number.isInteger(count) && count > 0)) throw new Error('Give whole numbers of duels.');
  printMachine();
  const scripts = Array.from({ length: SEEDS }, (_, seed) => recordDuel(seed, SCRIPT_MS));
  const pace = scripts.reduce((sum, { piecesPerSecond }) => sum + piecesPerSecond, 0) / SEEDS;
  console.log(`Each player places ${rounded(pace, 2)} pieces a second.`);
  const rows = [];
  for (const duels of counts) rows.push(await measure(duels, scripts));
  console.table(rows);

  const failed = rows.filter((row) => row['p99 ms'] >= MAX_P99_MS || row['host CPU %'] >= 100 || row.faults > 0);
  const held = rows.filter(({ duels }) => failed.every((row) => duels < row.duels));
  console.log(`One core holds ${Math.max(0, ...held.map(({ duels }) => duels))} duels under ${MAX_P99_MS} ms at p99.`);
  for (const few of rows) {
    const many = rows.find(({ duels }) => duels === 10 * few.duels);
    if (!many) continue;
    const cpu = rounded(many['host CPU %'] / few['host CPU %']);
    const heap = rounded((10 * many['heap KB/room']) / few['heap KB/room']);
    console.log(`${many.duels} duels take ${cpu} times the CPU of ${few.duels}, and ${heap} times the heap.`);
  }
}

const args = process.argv.slice(2);
if (args[0] === HOST_FLAG) await beTheHost();
else await main(args.length > 0 ? args.map(Number) : DUELS);
