// Each level against the one below, at the same pace and on node budgets, so the results are the same everywhere.
// npm run bench:levels -- [GAMES] [LEVEL ...]

import { BOT_LEVELS } from '../src/bot/levels.ts';
import { compareLevels } from './support/self-play.ts';

const SHARE_TO_WIN = 0.8;
const [games = '10', ...only] = process.argv.slice(2);

const rows = [];
for (let i = 1; i < BOT_LEVELS.length; i++) {
  const { name } = BOT_LEVELS[i];
  if (only.length > 0 && !only.includes(name)) continue;
  const below = BOT_LEVELS[i - 1].name;
  const { wins, pieces, attack } = await compareLevels(name, below, Number(games));
  rows.push({ level: name, below, wins, pieces, 'attack a piece': (attack / pieces).toFixed(2) });
}
console.log(`Wins in ${games} games`);
console.table(rows);
process.exitCode = rows.every(({ wins }) => wins >= SHARE_TO_WIN * Number(games)) ? 0 : 1;
