import { cpus } from 'node:os';

export function printMachine(): void {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
}

export function rounded(value: number, digits = 1): number {
  return Number(value.toFixed(digits));
}
