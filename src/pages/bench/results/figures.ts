/** Writes a number with that many decimals, in the reader's language. */
export type NumberWriter = (value: number, decimals: number) => string;

export const NOT_MEASURED = '–';

/** To about three figures. */
export function writeFigure(value: number | null | undefined, write: NumberWriter): string {
  if (value === null || value === undefined) return NOT_MEASURED;
  return write(value, value >= 100 ? 0 : value >= 10 ? 1 : value >= 0.1 ? 2 : value >= 0.01 || value === 0 ? 3 : 4);
}

/** `units` name a byte, a thousand and a million. */
export function writeBytes(bytes: number | null, write: NumberWriter, units = ['B', 'kB', 'MB']): string {
  if (bytes === null) return NOT_MEASURED;
  const power = bytes < 1e3 ? 0 : bytes < 1e6 ? 1 : 2;
  const amount = bytes / 1000 ** power;
  return `${write(amount, power > 0 && amount < 100 ? 1 : 0)} ${units[power]}`;
}
