import { Role } from '../components/blocks.ts';
import { isDifficult, surgeLines } from '../rules/attack.ts';
import type { AttackRules } from '../rules/rule-set.ts';
import type { World } from '../world.ts';

/** Turns a clear into packets of `Attack`, and extends or ends the chain. */
export function attackSystem(world: World, rules: AttackRules): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const { lines, spin, garbageRows } = world.Outcome[eid];
    if (lines === 0) continue;
    const attack = world.Attack[eid];
    const { chain } = attack;
    const emptied = world.blocks.withRole[Role.Locked].length === 0;
    const clear = { lines, spin, emptied, chain, combo: world.Tally[eid].combo - 1, hasGarbage: garbageRows > 0 };
    const margin = rules.margin();
    attack.chain = isDifficult(clear) ? chain + 1 : 0;
    attack.garbageCleared += garbageRows;
    attack.packets = [];
    const before = attack.lines;
    for (const packet of rules.packets(clear, margin)) {
      const hundredths = attack.spareHundredths + packet * attack.percent;
      const size = Math.floor(hundredths / 100);
      attack.spareHundredths = hundredths % 100;
      attack.lines += size;
      if (size > 0) attack.packets.push(size);
    }
    const isSurge = attack.chain === 0 && surgeLines(chain, margin) > 0;
    if (attack.lines > before) world.events.push({ type: 'attacked', lines: attack.lines - before, isSurge });
  }
}
