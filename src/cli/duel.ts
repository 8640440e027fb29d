import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { decide } from '../bot/decide.ts';
import { type Chooser, playInLockstep } from '../bot/lockstep.ts';
import { positionOf } from '../bot/lookahead/position.ts';
import { BOT_HANDLING } from '../bot/player.ts';
import { matchReplayOf } from '../engine/match/replay.ts';
import { startRound, winnerOf } from '../engine/match/round.ts';
import { packLog } from '../engine/replay/log-codec.ts';
import { replayOf } from '../engine/replay/replay.ts';
import { startWorld } from '../engine/start.ts';
import { attackOf, tallyOf, type World } from '../engine/world.ts';
import { Forfeit, startProgram } from './duel-program.ts';
import { RIVAL_OPTIONS, seatRival } from './duel-rival.ts';
import { UsageError } from './usage-error.ts';
import { wholeNumber } from './whole-number.ts';

const HELP = `Usage: jfso duel [--rival COMMAND|none] [--games N] [--pieces N] [--think MS] [--save DIR] [--json]

Plays the strongest bot at versus, with no gravity, on seeds from 1. Both sides place two pieces a second.

  --rival COMMAND  A shell command that speaks the bot protocol, or "none" to play alone (default: itself)
  --games N        Default 4
  --pieces N       A game in which both sides place so many is a draw (default 300)
  --think MS       Time for each move (default 100)
  --timeout MS     A rival that is silent for so long forfeits the game (default 5000)
  --save DIR       Write each game's replay there
  --json           Print the results as JSON`;

const OPTIONS = {
  rival: { type: 'string' },
  games: { type: 'string', default: '4' },
  pieces: { type: 'string', default: '300' },
  think: { type: 'string', default: '100' },
  timeout: { type: 'string', default: '5000' },
  save: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const OUR_OPTIONS = { gravity: false, handling: BOT_HANDLING };

interface Settings {
  rival: string | undefined;
  pieces: number;
  thinkMs: number;
  timeoutMs: number;
}

interface Side {
  pieces: number;
  attack: number;
  toppedOut: boolean;
}

interface GameResult extends Side {
  seed: number;
  /** Alone, a top-out is a loss, and there is no win. */
  outcome: 'win' | 'loss' | 'draw';
  rival?: Side & { name: string };
  forfeit?: string;
}

type Played = [result: GameResult, replay: object];

function sideOf(world: World): Side {
  return { pieces: tallyOf(world).pieces, attack: attackOf(world).lines, toppedOut: world.state.phase === 'over' };
}

function strongest(ms: number): Chooser {
  return (world) =>
    decide({ position: positionOf(world), level: 'unbeatable', nodes: Infinity, ms }, () => performance.now());
}

async function playAlone(seed: number, { pieces, thinkMs }: Settings): Promise<Played> {
  const world = startWorld({ ...OUR_OPTIONS, rules: 'versus', seed });
  await playInLockstep([world], [strongest(thinkMs)], pieces);
  const side = sideOf(world);
  return [{ seed, outcome: side.toppedOut ? 'loss' : 'draw', ...side }, replayOf(world, packLog(world.log))];
}

async function playRival(seed: number, { rival: command, pieces, thinkMs, timeoutMs }: Settings): Promise<Played> {
  const round = startRound({ seed, players: [OUR_OPTIONS, { ...OUR_OPTIONS, ...(command && RIVAL_OPTIONS) }] });
  const [ours, theirs] = round.worlds;
  const program = command ? startProgram(command, timeoutMs) : null;
  let rival = { name: command ?? 'JF/So', choose: strongest(thinkMs) };
  let forfeit: string | undefined;
  try {
    if (program) rival = await seatRival(program, theirs, thinkMs);
    await playInLockstep(round.worlds, [strongest(thinkMs), rival.choose], pieces);
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = error.message;
  } finally {
    await program?.stop();
  }
  const winner = forfeit ? 0 : winnerOf(round);
  const outcome = winner === null ? 'draw' : winner === 0 ? 'win' : 'loss';
  return [
    { seed, outcome, ...sideOf(ours), rival: { name: rival.name, ...sideOf(theirs) }, forfeit },
    matchReplayOf(round),
  ];
}

function attackPerPiece(sides: readonly Side[]): number {
  const sum = (name: 'attack' | 'pieces'): number => sides.reduce((total, side) => total + side[name], 0);
  return sum('attack') / (sum('pieces') || 1);
}

function summaryOf(results: readonly GameResult[]) {
  const count = (outcome: string): number => results.filter((result) => result.outcome === outcome).length;
  const rivals = results.flatMap(({ rival }) => rival ?? []);
  return {
    games: results.length,
    wins: count('win'),
    losses: count('loss'),
    draws: count('draw'),
    forfeits: results.filter(({ forfeit }) => forfeit).length,
    topOuts: results.filter(({ toppedOut }) => toppedOut).length,
    attackPerPiece: attackPerPiece(results),
    rivalAttackPerPiece: rivals.length > 0 ? attackPerPiece(rivals) : null,
    results,
  };
}

function describeGame({ seed, outcome, attack, pieces, toppedOut, rival }: GameResult): string {
  const ours = `${attack} lines in ${pieces} pieces`;
  if (!rival) return `Game ${seed}: ${ours}${toppedOut ? ', topped out' : ''}`;
  return `Game ${seed}: ${outcome}, ${ours}, against ${rival.attack} in ${rival.pieces}`;
}

function describeAll({
  wins,
  losses,
  draws,
  topOuts,
  attackPerPiece,
  rivalAttackPerPiece,
}: ReturnType<typeof summaryOf>): string {
  const ours = `Attack a piece: ${attackPerPiece.toFixed(3)}`;
  if (rivalAttackPerPiece === null) return `${ours}. Top-outs: ${topOuts}.`;
  return `${ours}, against ${rivalAttackPerPiece.toFixed(3)}. Won ${wins}, lost ${losses}, drew ${draws}.`;
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const { rival, save, json } = values;
  if (rival?.trim() === '') throw new UsageError('--rival takes a command, or "none"');
  const games = wholeNumber('games', values.games, 10_000);
  const settings = {
    rival,
    pieces: wholeNumber('pieces', values.pieces, 100_000),
    thinkMs: wholeNumber('think', values.think, 60_000),
    timeoutMs: wholeNumber('timeout', values.timeout, 600_000),
  };
  if (save !== undefined) {
    await mkdir(save, { recursive: true }).catch(({ code }) => {
      throw new UsageError(`--save: cannot make the folder "${save}" (${code})`);
    });
  }

  const results: GameResult[] = [];
  for (let seed = 1; seed <= games; seed++) {
    const [result, replay] = await (rival === 'none' ? playAlone : playRival)(seed, settings);
    results.push(result);
    if (result.forfeit) console.error(`jfso: the rival forfeits game ${seed}: ${result.forfeit}`);
    if (!json) console.log(describeGame(result));
    if (save !== undefined) await writeFile(join(save, `duel-${seed}.json`), JSON.stringify(replay));
  }
  const summary = summaryOf(results);
  console.log(json ? JSON.stringify(summary, null, 2) : describeAll(summary));
  return 0;
}
