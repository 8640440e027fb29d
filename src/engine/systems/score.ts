import { Role } from '../components/blocks.ts';
import type { Clear } from '../rules/rule-set.ts';
import type { World } from '../world.ts';

const LINES_PER_LEVEL = 10;

/** Adds an `Outcome` to the `Tally`: dropped rows, and a lock at the level it was made on. Then raises the level. */
export function scoreSystem(world: World): void {
  const { events, mode, options, rules } = world;
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const tally = world.Tally[eid];
    const { softRows, hardRows, locked } = world.Outcome[eid];
    tally.score += softRows * rules.softDropPoints + hardRows * rules.hardDropPoints;
    if (!locked) continue;

    const clear = extendChains(world, eid);
    const points = rules.points(clear) * tally.level;
    tally.score += points;
    tally.lines += clear.lines;
    tally.pieces++;
    tally.lastClear = { lines: clear.lines, spin: clear.spin };
    if (points > 0) events.push({ type: 'scored', clear, points });

    const level = options.level + (mode.levelsUp ? Math.floor(tally.lines / LINES_PER_LEVEL) : 0);
    if (level > tally.level) events.push({ type: 'levelled', level });
    tally.level = level;
  }
}

/** A piece that clears nothing ends a combo, but leaves back-to-back as it is. */
function extendChains({ blocks, rules, Outcome, Tally }: World, eid: number): Clear {
  const { lines, spin } = Outcome[eid];
  const tally = Tally[eid];
  if (lines === 0 || !rules.bonuses) {
    tally.combo = 0;
    return { lines, spin, emptied: false, backToBack: false, combo: 0 };
  }
  const isDifficult = lines === 4 || spin !== 'none';
  const backToBack = isDifficult && tally.chained;
  tally.chained = isDifficult;
  tally.combo++;
  return { lines, spin, emptied: blocks.withRole[Role.Locked].length === 0, backToBack, combo: tally.combo };
}
