// A bot-protocol program with one fault, which its argument names.
import { createInterface } from 'node:readline';

const [fault] = process.argv.slice(2);
const send = (message) => console.log(JSON.stringify(message));
const suggest = (...locations) =>
  send({ type: 'suggestion', moves: locations.map((location) => ({ location, spin: 'none' })) });
let queue = [];

const ON_SUGGEST = {
  crashes: () => process.exit(3),
  hangs: () => setInterval(() => {}, 1000),
  babbles: () => console.log('thinking...'),
  resigns: () => suggest(),
  floats: () => suggest({ type: queue[0], orientation: 'north', x: 4, y: 10 }),
  cheats: () => suggest({ type: queue[3], orientation: 'north', x: 4, y: 0 }),
  // Only one of these rests on the stack, so it builds a tower.
  stacks: () => suggest(...Array.from({ length: 24 }, (_, y) => ({ type: queue[0], orientation: 'north', x: 4, y }))),
};

send({ type: 'info', name: fault, version: '1', author: '', features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'rules')
    send(fault === 'refuses' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' });
  else if (message.type === 'start') queue = message.queue;
  else if (message.type === 'play') queue.shift();
  else if (message.type === 'new_piece') queue.push(message.piece);
  else if (message.type === 'suggest') ON_SUGGEST[fault]();
}
