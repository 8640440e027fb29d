import { PIECE_KINDS } from '../pieces.ts';
import { nextBelow, type Random } from '../random.ts';

export function drawBag(random: Random): number[] {
  const bag = [0, 1, 2, 3, 4, 5, 6];
  for (let last = PIECE_KINDS - 1; last > 0; last--) {
    const other = nextBelow(random, last + 1);
    [bag[last], bag[other]] = [bag[other], bag[last]];
  }
  return bag;
}

export function drawAny(random: Random): number[] {
  return [nextBelow(random, PIECE_KINDS)];
}
