/** Messages numbered `first`, `first + 1` and so on. */
export interface Batch<Message> {
  first: number;
  messages: Message[];
}

/** One end of a run of messages that outlives its sockets. Each message arrives once, and in order. */
export interface Channel {
  /** The messages that are not yet acknowledged, oldest first. As JSON, which costs the collector least. */
  pending: string[];
  /** The count of our messages that the other end has acknowledged, which is the number of `pending[0]`. */
  acknowledged: number;
  /** The count of our messages that have been written to the present socket, or acknowledged. */
  written: number;
  /** The count of the other end's messages that have arrived. */
  received: number;
}

export function createChannel(): Channel {
  return { pending: [], acknowledged: 0, written: 0, received: 0 };
}

/** The JSON of the next batch to write to the socket, if any: one message, and those that fit in `maxLength` with it. */
export function takeBatch(channel: Channel, maxLength = Infinity): string | undefined {
  const { pending, written: first } = channel;
  let next = first - channel.acknowledged;
  if (next >= pending.length) return undefined;
  let text = `{"first":${first},"messages":[${pending[next++]}`;
  while (next < pending.length && text.length + pending[next].length + ',]}'.length <= maxLength) {
    text += `,${pending[next++]}`;
  }
  channel.written = channel.acknowledged + next;
  return `${text}]}`;
}

/** For a new socket: all that is not acknowledged is to be written again. */
export function rewind(channel: Channel): void {
  channel.written = channel.acknowledged;
}

export function acknowledge(channel: Channel, count: number): void {
  channel.acknowledged += channel.pending.splice(0, count - channel.acknowledged).length;
  channel.written = Math.max(channel.written, channel.acknowledged);
}

/** The batch's messages that have not arrived before. Throws if some are missing before it. */
export function receiveBatch<Message>(channel: Channel, { first, messages }: Batch<Message>): Message[] {
  if (first > channel.received) throw new RangeError(`message ${first} came before message ${channel.received}`);
  const fresh = messages.slice(channel.received - first);
  channel.received += fresh.length;
  return fresh;
}
