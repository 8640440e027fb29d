/** A 32-bit counter passed through a hash. Any change here deals other pieces: a new rules revision. */
export interface Random {
  counter: number;
}

const GOLDEN_RATIO = 0x9e3779b9;
const TWO_TO_32 = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Each `stream` of one seed gives other numbers. */
export function createRandom(seed: number, stream = 0): Random {
  const high = Math.floor(seed / TWO_TO_32) | 0;
  return { counter: scramble((seed | 0) ^ scramble(high + GOLDEN_RATIO)) ^ scramble(stream) };
}

/** A number from 0 up to, but not including, 1. */
function nextFraction(random: Random): number {
  random.counter = (random.counter + GOLDEN_RATIO) | 0;
  return scramble(random.counter) / TWO_TO_32;
}

export function nextBelow(random: Random, bound: number): number {
  return Math.floor(nextFraction(random) * bound);
}
