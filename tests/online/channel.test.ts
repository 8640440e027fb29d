import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acknowledge, createChannel, receiveBatch, rewind, takeBatch } from '../../src/online/channel.ts';
import { createHostClock } from '../../src/online/host-clock.ts';

test('each message arrives once and in order, wherever the cuts and acknowledgements fall', () => {
  const steps = fc.array(fc.constantFrom('send', 'send', 'write', 'arrive', 'acknowledge', 'cut'), { size: 'large' });
  const property = fc.property(steps, (names) => {
    const [near, far] = [createChannel(), createChannel()];
    const [sent, arrived, wire] = [[], [], []];
    const actions = {
      send: () => near.pending.push(`${sent.push(sent.length) - 1}`),
      write: () => wire.push(takeBatch(near, 32)),
      arrive: (text = wire.shift()) => text && arrived.push(...receiveBatch(far, JSON.parse(text))),
      acknowledge: () => acknowledge(near, far.received),
      cut: () => wire.splice(0) && rewind(near),
    };
    for (const name of names) actions[name]();
    for (const _ of sent) actions.write();
    expect(wire.filter((text) => text?.length > 32)).toEqual([]);
    while (wire.length > 0) actions.arrive();
    actions.acknowledge();
    expect([arrived, near.pending]).toEqual([sent, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the host's clock is taken from the quickest round trip", () => {
  const clock = createHostClock();
  let lastTripMs = null;
  for (const [index, [thereMs, backMs]] of [
    [200, 20],
    [30, 30],
    [40, 250],
    [90, 90],
  ].entries()) {
    clock.hear({ hostMs: 5000 + index * 1000, lastTripMs }, index * 1000 + thereMs);
    lastTripMs = thereMs + backMs;
  }
  expect(clock.offsetMs()).toBe(5000);
});
