import { ReplayError } from './error.ts';

/** base64url: six bits a character, high bit first, so the text fits in a link as it is. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_PER_CHAR = 6;
/** A number is an Exp-Golomb code of this order: 8 bits below 128, 10 below 384, and so on. */
const NUMBER_ORDER = 7;
const MAX_NUMBER_BITS = 53;

export interface BitWriter {
  bits(value: number, count: number): void;
  number(value: number): void;
  /** Pads the last character with zeros. */
  finish(): string;
}

export interface BitReader {
  bits(count: number): number;
  number(): number;
  /** Whether a whole character is still unread. */
  hasMore(): boolean;
}

export function createBitWriter(): BitWriter {
  const chars: string[] = [];
  let pending = 0;
  let pendingCount = 0;

  function bits(value: number, count: number): void {
    for (let place = count - 1; place >= 0; place--) {
      pending = (pending << 1) | ((place < 31 ? value >>> place : value / 2 ** place) & 1);
      if (++pendingCount < BITS_PER_CHAR) continue;
      chars.push(ALPHABET[pending]);
      pending = pendingCount = 0;
    }
  }

  return {
    bits,
    number(value) {
      const biased = value + (1 << NUMBER_ORDER);
      let width = NUMBER_ORDER + 1;
      for (let bound = 1 << width; biased >= bound; bound *= 2) width++;
      bits(0, width - NUMBER_ORDER - 1);
      bits(biased, width);
    },
    finish() {
      if (pendingCount > 0) bits(0, BITS_PER_CHAR - pendingCount);
      return chars.join('');
    },
  };
}

export function createBitReader(text: string): BitReader {
  let position = 0;
  let pending = 0;
  let pendingCount = 0;

  function bit(): number {
    if (pendingCount === 0) {
      if (position === text.length) throw new ReplayError('truncated', 'The replay is truncated: its log stops short.');
      pending = ALPHABET.indexOf(text[position++]);
      if (pending < 0) throw new ReplayError('damaged', `The replay is damaged at character ${position} of its log.`);
      pendingCount = BITS_PER_CHAR;
    }
    return (pending >> --pendingCount) & 1;
  }

  function append(start: number, count: number): number {
    let value = start;
    for (let i = 0; i < count; i++) value = value * 2 + bit();
    return value;
  }

  return {
    bits: (count) => append(0, count),
    number() {
      let count = NUMBER_ORDER;
      while (bit() === 0) {
        if (++count === MAX_NUMBER_BITS)
          throw new ReplayError('damaged', 'The replay is damaged: a number in its log has no end.');
      }
      return append(1, count) - (1 << NUMBER_ORDER);
    },
    hasMore: () => position < text.length,
  };
}
