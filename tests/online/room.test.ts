import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createChannel, receiveBatch } from '../../src/online/channel.ts';
import { COUNTDOWN_MS, MAX_LAG_MS, TICK_MS } from '../../src/online/referee.ts';
import { createRoom } from '../../src/online/room.ts';
import { cleanName, MAX_PEOPLE, REJOIN_MS, roomCodeOf } from '../../src/online/room-messages.ts';

/** Long enough for a forfeit to decide a round whose other player is silent. */
const DECIDED_MS = COUNTDOWN_MS + MAX_LAG_MS + 500;

/** A room on a stepped clock. Its people answer heartbeats at each tick, unless `isDeaf`. */
function openRoom({ freeBots = 9, idleMs = 600_000 } = {}) {
  const bots = { free: freeBots };
  const room = createRoom('A', { bots, idleMs, newSeed: () => 1, think() {} }, 0);
  const people = [];
  let nowMs = 0;

  function wait(ms = TICK_MS) {
    const endings = [];
    for (const untilMs = nowMs + ms; nowMs < untilMs; ) {
      nowMs += TICK_MS;
      for (const person of people) person.answer();
      endings.push(room.tick(nowMs));
    }
    return endings.at(-1);
  }

  function join(token = `token ${people.length}`) {
    const channel = createChannel();
    const request = { name: '', token, channelId: `page ${people.length}`, isResuming: false };
    let [link, hostMs, sent] = [undefined, undefined, 0];
    function hear(frame) {
      if ('hostMs' in frame) {
        hostMs = frame.hostMs;
        person.pingsMs = frame.pingsMs;
      } else {
        for (const message of receiveBatch(channel, frame)) {
          if (message.round) person.rounds.push(message.round);
          else Object.assign(person, message);
        }
      }
    }
    const person = {
      token,
      rounds: [],
      get me() {
        return person.room.members.find(({ id }) => id === person.you);
      },
      connect() {
        person.refusal = room.refusalFor(request);
        if (person.refusal) return person;
        const socket = {
          send: (text) => person.isDeaf || hear(JSON.parse(text)),
          close: (why) => (person.refusal = why),
        };
        link = room.connect(request, socket, nowMs);
        request.isResuming = true;
        return person;
      },
      answer() {
        if (hostMs !== undefined) link.receive(JSON.stringify({ hostMs, received: channel.received }), nowMs);
        hostMs = undefined;
      },
      send: (asked) => link.receive(JSON.stringify({ first: sent++, messages: [{ request: asked }] }), nowMs),
      ask(asked) {
        person.send(asked);
        wait();
      },
      drop: () => link.drop(nowMs),
      leave: () => link.leave(nowMs),
    };
    people.push(person);
    return person.connect();
  }

  const joinMany = (count) => Array.from({ length: count }, () => join());
  return { room, bots, wait, join, joinMany };
}

function ready(...players) {
  for (const player of players) player.ask({ type: 'ready', isReady: true });
}

test('a code has one spelling', () => {
  const texts = ['neon7', 'a'.repeat(32), 'a'.repeat(33), '', 'a-b', 'é', 'ſ', 'a\n'];
  expect(texts.map(roomCodeOf)).toEqual(['NEON7', 'A'.repeat(32), ...Array(6).fill(undefined)]);
});

test.each([
  ['  Ada \t\n Byron\u0000\u009b ', 'Ada Byron'],
  ['\u202eAda\u2066\u200b\ud800', 'Ada'],
  ['<b>&amp;', '<b>&amp;'],
  ['👩\u200d🚀', '👩\u200d🚀'],
  ['🙂'.repeat(30), '🙂'.repeat(20)],
  [`a${'\u0301'.repeat(50)}b`, 'a\u0301\u0301\u0301b'],
  ['\u3164\u200d ', ''],
])('the name %j becomes %j', (given, cleaned) => {
  expect(cleanName(given)).toBe(cleaned);
});

describe('the lobby', () => {
  test('seats eight, lets the rest watch, and gives a seat that is freed to whoever asks', () => {
    const { join, joinMany } = openRoom();
    const people = joinMany(MAX_PEOPLE);
    expect(people.map(({ me }) => me.isSeated).indexOf(false)).toBe(8);
    expect(join().refusal).toBe('room-full');
    people[8].ask({ type: 'sit', isSeated: true });
    expect(people[8].denial).toBe('no-seat');
    people[1].leave();
    people[8].ask({ type: 'sit', isSeated: true });
    expect(people[8].me.isSeated).toBe(true);
    expect(join().me).toMatchObject({ id: MAX_PEOPLE, number: 2, isSeated: false });
  });

  test('starts a round when all of two or more are ready and here', () => {
    const { join, wait } = openRoom();
    const first = join();
    ready(first);
    const [second, spectator] = [join(), join()];
    spectator.ask({ type: 'sit', isSeated: false });
    first.drop();
    ready(second);
    expect(second.room.round).toBeNull();
    first.connect();
    wait();
    expect([first, second, spectator].map(({ rounds }) => rounds[0].seat)).toEqual([0, 1, null]);
  });

  test('takes settings only from its owner, between rounds, and asks again who is ready', () => {
    const { joinMany, wait } = openRoom();
    const [owner, guest, third] = joinMany(3);
    guest.ask({ type: 'first-to', firstTo: 5 });
    expect([guest.denial, guest.room.firstTo]).toEqual(['not-owner', 2]);
    guest.ask({ type: 'ready', isReady: true, options: { handling: { das: 70 }, kicks: 'srs' } });
    owner.ask({ type: 'handicap', id: guest.you, handicap: 50 });
    expect(guest.me).toMatchObject({ handicap: 50, isReady: false });
    owner.leave();
    wait();
    expect(third.room.ownerId).toBe(guest.you);
    ready(guest, third);
    expect(third.rounds[0].options.players).toMatchObject([
      { handicap: 50, kicks: 'srs', handling: { das: 70 } },
      { handicap: 100 },
    ]);
    guest.ask({ type: 'add-bot', level: 'casual' });
    expect(guest.denial).toBe('in-round');
  });

  test("counts its bots against the host's, and never starts them without a person", () => {
    const { room, bots, join } = openRoom({ freeBots: 3 });
    const owner = join();
    owner.ask({ type: 'sit', isSeated: false });
    for (let count = 0; count < 4; count++) owner.ask({ type: 'add-bot', level: 'casual' });
    owner.ask({ type: 'remove-bot', id: 1 });
    owner.ask({ type: 'set-bot', id: 2, level: 'master' });
    expect([owner.denial, bots.free, owner.room.round]).toEqual(['too-many-bots', 1, null]);
    owner.ask({ type: 'sit', isSeated: true });
    ready(owner);
    expect(owner.room.round.players.map(({ bot }) => bot)).toEqual([null, 'master', 'casual']);
    room.dispose();
    expect(bots.free).toBe(3);
  });

  test('ends a round of bots when it is asked to, or when its people have all gone', () => {
    const { join, wait } = openRoom();
    const owner = join();
    for (const level of ['casual', 'casual']) owner.ask({ type: 'add-bot', level });
    ready(owner);
    owner.ask({ type: 'sit', isSeated: false });
    wait(DECIDED_MS);
    expect(owner.room.round.isOver).toBe(false);
    owner.ask({ type: 'skip' });
    expect(owner.rounds.at(-1)).toMatchObject({ type: 'end', winner: null });

    owner.ask({ type: 'sit', isSeated: true });
    ready(owner);
    const newcomer = join();
    owner.leave();
    wait(DECIDED_MS);
    expect(newcomer.room.round).toMatchObject({ id: 2, isOver: true });
  });

  test('counts rounds to a winner, and starts again for a rematch or a new opponent', () => {
    const { join, joinMany, wait } = openRoom();
    const [winner, loser] = joinMany(2);
    function playRound(opponent) {
      ready(winner, opponent, winner);
      opponent.ask({ type: 'sit', isSeated: false });
      opponent.ask({ type: 'sit', isSeated: true });
      wait(DECIDED_MS);
      expect(winner.me.isReady).toBe(false);
      return [winner.room.round.number, winner.me.wins, winner.room.winnerId];
    }
    expect([playRound(loser), playRound(loser), playRound(loser)]).toEqual([
      [1, 1, null],
      [2, 2, 0],
      [1, 1, null],
    ]);
    loser.leave();
    expect(playRound(join())).toEqual([1, 1, null]);
  });
});

describe('a player who drops', () => {
  function duel() {
    const opened = openRoom();
    const players = opened.joinMany(3);
    ready(...players);
    return { ...opened, players };
  }

  test('gets all that they missed, once, if they are back within the limit', () => {
    const { wait, players } = duel();
    const [one, other] = players;
    one.isDeaf = true;
    wait(7000);
    expect(other.room.members[0].isAway).toBe(true);
    expect(other.pingsMs).toEqual({ 1: TICK_MS, 2: TICK_MS });
    wait(REJOIN_MS - 3000);
    one.isDeaf = false;
    one.connect();
    const relaysOfThird = ({ rounds }) => rounds.filter(({ type, seat }) => type === 'relay' && seat === 2);
    expect(relaysOfThird(one).length).toBeGreaterThan(100);
    expect(relaysOfThird(one)).toEqual(relaysOfThird(other));
    expect(one.me.isAway).toBe(false);
  });

  test('is not one who sends, but is too busy to read', () => {
    const { wait, players } = duel();
    players[0].isDeaf = true;
    for (let second = 0; second < 8; second++) {
      players[0].send({ type: 'skip' });
      wait(1000);
    }
    expect(players[1].room.members[0].isAway).toBe(false);
  });

  test('forfeits at the limit, and the round goes on', () => {
    const { wait, players } = duel();
    const [one, other, third] = players;
    one.drop();
    wait(REJOIN_MS - TICK_MS);
    expect(other.room.members).toHaveLength(3);
    wait();
    expect(other.room).toMatchObject({ members: [{ id: 1 }, { id: 2 }], ownerId: 1, round: { isOver: false } });
    expect(one.connect().refusal).toBe('timed-out');
    third.leave();
    wait(DECIDED_MS);
    expect(other.rounds.at(-1)).toMatchObject({ type: 'end', winner: 1 });
  });

  test('is told that the room was lost, if another has been made with its code', () => {
    expect(duel().room.refusalFor({ token: 'from before', channelId: 'a', isResuming: true })).toBe('room-lost');
  });

  test('cannot take back a place that another tab has taken', () => {
    const { join, players } = duel();
    players[1].drop();
    expect(join(players[1].token).rounds).toMatchObject([{ type: 'start', seat: 1 }]);
    expect(players[1].connect().refusal).toBe('replaced');
  });
});

test('a room closes when it is idle, and a stopping one when its round is over', () => {
  const idle = openRoom({ idleMs: 5000 });
  idle.join();
  expect([idle.wait(4950), idle.wait(50)]).toEqual([undefined, 'idle']);

  const { room, join, joinMany, wait } = openRoom({ idleMs: 5000 });
  const [one, other, third] = joinMany(3);
  ready(one, other, third);
  room.drain();
  expect([wait(6000), join().refusal, join(third.token).refusal]).toEqual([undefined, 'closing', undefined]);
  one.leave();
  other.leave();
  expect(wait(DECIDED_MS)).toBe('closing');
});

test('whoever comes, goes or stands up around a start, each round reaches a page start first, in the seat that it names', () => {
  const names = [
    'join',
    'reload',
    'leave',
    'drop',
    'connect',
    'stand',
    'sit',
    'all ready',
    'all ready',
    'tick',
    'wait',
  ];
  let starts = 0;
  const property = fc.property(fc.array(fc.tuple(fc.constantFrom(...names), fc.nat()), { minLength: 30 }), (steps) => {
    const { join, joinMany, wait } = openRoom();
    const people = joinMany(3);
    for (const [name, index] of steps) {
      const person = people[index % people.length];
      if (name === 'join' || name === 'reload') people.push(join(name === 'reload' ? person.token : undefined));
      else if (name === 'sit' || name === 'stand') person.send({ type: 'sit', isSeated: name === 'sit' });
      else if (name === 'all ready') for (const one of people) one.send({ type: 'ready', isReady: true });
      else if (name === 'tick' || name === 'wait') wait(name === 'wait' ? DECIDED_MS : TICK_MS);
      else person[name]();
    }
    for (const { rounds, room, you } of people.filter((person) => person.room.round)) {
      const { round, seat } = rounds.findLast(({ type }) => type === 'start');
      const place = room.round.players.findIndex(({ id }) => id === you);
      expect([rounds[0].type, round, seat ?? -1]).toEqual(['start', room.round.id, place]);
      starts++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(starts).toBeGreaterThan(40);
});
