import { UsageError } from './usage-error.ts';

export function wholeNumber(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from 1 to ${most}, not "${text}"`);
}
