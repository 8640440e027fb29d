import { damagedLog, ReplayError } from './error.ts';

/** base64url: six bits a character, high bit first, so the text fits in a link as it is. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const VALUES = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));
const BITS_PER_CHAR = 6;
/** A number is an Exp-Golomb code of this order: 8 bits below 128, 10 below 384, and so on. */
const NUMBER_ORDER = 7;
const MAX_NUMBER_BITS = 53;
/** So many bits, after those that wait for a character, still fit in a small integer. */
const MAX_BITS_AT_ONCE = 24;

export interface BitWriter {
  bits(value: number, count: number): void;
  number(value: number): void;
  /** The text from `start` on, then a few last bits, padded with zeros. Those are not kept, so writing can go on. */
  textEndingIn(value: number, count: number, start: number): string;
}

export interface BitReader {
  bits(count: number): number;
  number(): number;
  /** Whether a whole character is still unread. */
  hasMore(): boolean;
}

export function createBitWriter(): BitWriter {
  let codes = new Uint8Array(64);
  let length = 0;
  let pending = 0;
  let pendingCount = 0;

  function append(code: number): void {
    if (length === codes.length) {
      const full = codes;
      codes = new Uint8Array(2 * length);
      codes.set(full);
    }
    codes[length++] = code;
  }

  function bits(value: number, count: number): void {
    if (count > MAX_BITS_AT_ONCE) {
      bits(Math.floor(value / 2 ** MAX_BITS_AT_ONCE), count - MAX_BITS_AT_ONCE);
      bits(value % 2 ** MAX_BITS_AT_ONCE, MAX_BITS_AT_ONCE);
      return;
    }
    pending = (pending << count) | value;
    pendingCount += count;
    while (pendingCount >= BITS_PER_CHAR) {
      pendingCount -= BITS_PER_CHAR;
      append(ALPHABET.charCodeAt(pending >> pendingCount));
      pending &= (1 << pendingCount) - 1;
    }
  }

  return {
    bits,
    number(value) {
      const biased = value + (1 << NUMBER_ORDER);
      let zeros = 0;
      for (let bound = 2 << NUMBER_ORDER; biased >= bound; bound *= 2) zeros++;
      bits(biased, 2 * zeros + NUMBER_ORDER + 1);
    },
    textEndingIn(value, count, start) {
      const before = [length, pending, pendingCount];
      bits(value, count);
      if (pendingCount > 0) bits(0, BITS_PER_CHAR - pendingCount);
      const text = new TextDecoder().decode(codes.subarray(start, length));
      [length, pending, pendingCount] = before;
      return text;
    },
  };
}

export function createBitReader(text: string): BitReader {
  let position = 0;
  let pending = 0;
  let pendingCount = 0;

  function refill(): void {
    if (position === text.length) throw new ReplayError('truncated', 'The replay is truncated: its log stops short.');
    pending = VALUES[text.charCodeAt(position++)] ?? -1;
    if (pending < 0)
      throw new ReplayError('damaged', `The replay is damaged at character ${position} of its log.`, { field: 'log' });
    pendingCount = BITS_PER_CHAR;
  }

  function append(start: number, count: number): number {
    let value = start;
    for (let left = count; left > 0; ) {
      if (pendingCount === 0) refill();
      const taken = Math.min(left, pendingCount);
      pendingCount -= taken;
      left -= taken;
      value = value * (1 << taken) + ((pending >> pendingCount) & ((1 << taken) - 1));
    }
    return value;
  }

  return {
    bits: (count) => append(0, count),
    number() {
      let count = NUMBER_ORDER;
      while (append(0, 1) === 0) {
        if (++count === MAX_NUMBER_BITS) throw damagedLog('a number in its log has no end');
      }
      return append(1, count) - (1 << NUMBER_ORDER);
    },
    hasMore: () => position < text.length,
  };
}
