import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { matchSnapshotOf } from '../../src/engine/match/snapshot.ts';
import { REVISIONS } from '../../src/engine/rules/rule-sets.ts';
import { CLIENT_FRAME, closeCodeOf } from '../../src/online/frames.ts';
import { createRoom } from '../../src/online/room.ts';
import { JOIN_REQUEST, PROTOCOL_VERSION, REFUSALS } from '../../src/online/room-messages.ts';
import { playRound, randomMatch } from '../engine/support/random-match.ts';
import { simulate } from './support/simulation.ts';

/** By version. When the test fails, raise PROTOCOL_VERSION and add a line: a page and a host no longer agree. */
const FINGERPRINTS = {
  1: 'b32baa763c',
};

/** What a schema accepts, without the library's own fields. */
function outlineOf({ type, literal, requirement, entries = {}, options = [], pipe = [], ...inner }) {
  const parts = [...options, ...pipe.slice(1), inner.wrapped, inner.item, inner.key, inner.value];
  return [
    [type, literal, typeof requirement === 'function' || `${requirement}`],
    Object.entries(entries).map(([name, schema]) => [name, outlineOf(schema)]),
    parts.map((part) => (part?.kind ? outlineOf(part) : part)),
  ];
}

/** Heartbeats, the room's state, a denial and a round's start. */
function roomFrames() {
  const room = createRoom('A', { bots: { free: 0 }, idleMs: 9000, newSeed: () => 1 }, 0);
  const frames = [];
  const messages = [{ type: 'add-bot' }, { type: 'ready', isReady: true, options: { handling: {} } }].map((asked) => ({
    request: { level: 'casual', ...asked },
  }));
  for (const token of ['one', 'other']) {
    const link = room.connect({ name: token, token, channelId: token }, { send: (text) => frames.push(text) }, 0);
    link.receive(JSON.stringify({ first: 0, messages }), 0);
  }
  room.tick(50);
  return frames;
}

function roundMessages() {
  const sim = simulate([{ board: ['#.........', 'IIII..IIII', 'IIII..IIII'], queue: 'O' }, {}]);
  sim.join(0, { taps: [[100, 'hardDrop']] });
  const { heard } = sim.join(1);
  sim.runTo(500);
  sim.referee.forfeit(1, 500);
  sim.finish();
  expect(new Set(heard.map(({ type }) => type))).toEqual(new Set(['start', 'relay', 'offer', 'correction', 'end']));
  return heard;
}

test('the version changes with the messages and with the rules', () => {
  const boardsOf = (seed) => matchSnapshotOf(playRound(randomMatch(seed))).players.map(({ board }) => board);
  const rules = [REVISIONS.length, [1, 2, 3, 4].map(boardsOf)];
  const refusals = REFUSALS.map((refusal) => [refusal, closeCodeOf(refusal)]);
  const protocol = [[JOIN_REQUEST, CLIENT_FRAME].map(outlineOf), refusals, roomFrames(), roundMessages(), rules];
  const fingerprint = createHash('sha256').update(JSON.stringify(protocol)).digest('hex').slice(0, 10);
  expect(fingerprint).toBe(FINGERPRINTS[PROTOCOL_VERSION]);
});
