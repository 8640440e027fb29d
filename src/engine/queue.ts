import { addBlock, Role } from './components/blocks.ts';
import { labelOfDeal, type Piece } from './pieces.ts';
import { previewShapeOf } from './rules/shapes.ts';
import type { World } from './world.ts';

/** Creates the four blocks of a piece that waits in the queue or in hold. */
export function addPreview(
  { blocks, rules, state }: World,
  role: Role,
  kind: number,
  label: number,
  position: number,
): void {
  for (const { row, col } of previewShapeOf(rules.shapes[kind][0])) {
    addBlock(blocks, role, { row, col, kind, label, sinceMs: state.timeMs, position });
  }
}

/** Deals a piece into the queue. Its blocks are the same entities from here until they are cleared. */
export function deal(world: World, eid: number, position: number): void {
  const dealer = world.Dealer[eid];
  if (dealer.undealt.length === 0) dealer.undealt = world.rules.draw(dealer.random);
  addPreview(world, Role.Queued, dealer.undealt.shift() as number, labelOfDeal(dealer.dealt++), position);
}

/** Moves the queue up, deals into its last position, and returns the blocks that were first. They are still `Queued`. */
export function advanceQueue(world: World, eid: number): number[] {
  const { Cell, withRole } = world.blocks;
  const first: number[] = [];
  for (const block of withRole[Role.Queued]) {
    if (Cell.position[block] === 0) first.push(block);
    else Cell.position[block]--;
    Cell.sinceMs[block] = world.state.timeMs;
  }
  deal(world, eid, world.rules.previews - 1);
  return first;
}

/** The pieces whose blocks have this role, in the queue's order. */
export function piecesWith({ blocks: { Cell, Label, withRole } }: World, role: Role): Piece[] {
  const pieces: Piece[] = [];
  for (const eid of withRole[role]) pieces[Cell.position[eid]] = { kind: Cell.kind[eid], label: Label.text[eid] };
  return pieces;
}

/** The previews, then the rest of the bag or of the `queue` option. */
export function upcomingKinds(world: World): number[] {
  return [...piecesWith(world, Role.Queued).map(({ kind }) => kind), ...world.Dealer[world.players[0]].undealt];
}
