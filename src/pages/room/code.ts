/** With no vowels, it spells no word, and it has nothing that reads as 0 or 1. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const LENGTH = 6;

export function newRoomCode(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(LENGTH)),
    (number) => ALPHABET[number % ALPHABET.length],
  ).join('');
}

/** `ABC` for the route's rest `/ABC/?from=chat`. It may be no code. */
export function codeTextOf(rest: string): string {
  return rest.replace(/^\/|\/?(\?.*)?$/gs, '');
}
