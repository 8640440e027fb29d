import { expect, onTestFinished } from 'vitest';
import { joinRoom, newToken } from '../../../src/session/room-connection.ts';

export const until = (read) => expect.poll(read, { interval: 10, timeout: 20_000 });

/** A connection, with all that it has heard. */
export function visit(pageUrl, code, { token = newToken(), name } = {}) {
  const heard = { token, statuses: [], rounds: [], denials: [] };
  const connection = joinRoom({
    pageUrl,
    code,
    token,
    name,
    onStatus: (status) => heard.statuses.push(status),
    onRoom: (room, id) => Object.assign(heard, { room, id }),
    onRound: (message) => heard.rounds.push(message),
    onPings: (pingsMs) => Object.assign(heard, { pingsMs }),
    onDenial: (denial) => heard.denials.push(denial),
  });
  onTestFinished(connection.leave);
  return Object.assign(heard, connection);
}

export async function enter(...args) {
  const visitor = visit(...args);
  await until(() => visitor.room ?? reasonOf(visitor)).toBeTypeOf('object');
  return visitor;
}

export const reasonOf = (visitor) => visitor.statuses.at(-1)?.reason;

export async function whyClosed(visitor) {
  await until(() => reasonOf(visitor)).toBeDefined();
  return reasonOf(visitor);
}

export async function startRound(...players) {
  for (const player of players) player.request({ type: 'ready', isReady: true });
  for (const player of players) await until(() => player.room.round?.isOver).toBe(false);
}

export function untilBotPlays(player) {
  return until(() => player.rounds.some(({ type, entries }) => type === 'relay' && entries.length > 0)).toBe(true);
}
