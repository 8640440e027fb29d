// Each level against the one below, at the same pace and on node budgets, so the results are the same everywhere.
// npm run bench:levels -- [GAMES] [LEVEL ...]

import { decide } from '../src/bot/decide.ts';
import { BOT_LEVELS, type BotLevel } from '../src/bot/levels.ts';
import { type Chooser, playInLockstep } from '../src/bot/lockstep.ts';
import { positionOf } from '../src/bot/lookahead/position.ts';
import { BOT_HANDLING } from '../src/bot/player.ts';
import { startRound, winnerOf } from '../src/engine/match/round.ts';
import { attackOf, tallyOf } from '../src/engine/world.ts';
import { rounded } from './support/report.ts';

const MOST_PIECES = 2000;
const SHARE_TO_WIN = 0.8;
const [games = '10', ...only] = process.argv.slice(2);

function chooser(level: BotLevel, seed: number): Chooser {
  return (world) => decide({ position: positionOf(world), level, seed: seed * MOST_PIECES + tallyOf(world).pieces });
}

async function compare(level: BotLevel, below: BotLevel) {
  let [wins, pieces, attack] = [0, 0, 0];
  for (let seed = 1; seed <= Number(games); seed++) {
    const round = startRound({ seed, players: [{ handling: BOT_HANDLING }, { handling: BOT_HANDLING }] });
    const seat = seed % 2;
    const choosers = [0, 1].map((index) => chooser(index === seat ? level : below, 2 * seed + index));
    await playInLockstep(round.worlds, choosers, MOST_PIECES);
    wins += Number(winnerOf(round) === seat);
    pieces += tallyOf(round.worlds[seat]).pieces;
    attack += attackOf(round.worlds[seat]).lines;
  }
  return {
    level,
    below,
    wins,
    'pieces a game': rounded(pieces / Number(games)),
    'attack a piece': (attack / pieces).toFixed(2),
  };
}

const rows = [];
for (let i = 1; i < BOT_LEVELS.length; i++) {
  const { name } = BOT_LEVELS[i];
  if (only.length === 0 || only.includes(name)) rows.push(await compare(name, BOT_LEVELS[i - 1].name));
}
console.log(`Wins in ${games} games`);
console.table(rows);
process.exitCode = rows.every(({ wins }) => wins >= SHARE_TO_WIN * Number(games)) ? 0 : 1;
