import { cpus } from 'node:os';

export function printMachine(): void {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
}

/** The value that `fraction` of the others are at or below: 0.5 is the median, and 1 the largest. */
export function quantile(values: ArrayLike<number>, fraction: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(values.length * fraction) - 1)];
}

export function rounded(value: number, digits = 1): number {
  return Number(value.toFixed(digits));
}
