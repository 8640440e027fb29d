/** Messages numbered `first`, `first + 1` and so on. */
export interface Batch<Message> {
  first: number;
  messages: Message[];
}

/** One end of a run of messages that outlives its sockets. Each message arrives once, and in order. */
export interface Channel<Out> {
  /** Not yet acknowledged, oldest first. */
  pending: Out[];
  /** The count of our messages that the other end has acknowledged, which is the number of `pending[0]`. */
  acknowledged: number;
  /** The count of our messages that have been written to the present socket, or acknowledged. */
  written: number;
  /** The count of the other end's messages that have arrived. */
  received: number;
}

export function createChannel<Out>(): Channel<Out> {
  return { pending: [], acknowledged: 0, written: 0, received: 0 };
}

/** The next messages to write to the socket, if there are any. */
export function takeBatch<Out>(channel: Channel<Out>, most = Infinity): Batch<Out> | undefined {
  const first = channel.written;
  const start = first - channel.acknowledged;
  if (start >= channel.pending.length) return undefined;
  const messages = channel.pending.slice(start, start + most);
  channel.written += messages.length;
  return { first, messages };
}

/** For a new socket: all that is not acknowledged is to be written again. */
export function rewind(channel: Channel<unknown>): void {
  channel.written = channel.acknowledged;
}

export function acknowledge(channel: Channel<unknown>, count: number): void {
  channel.acknowledged += channel.pending.splice(0, count - channel.acknowledged).length;
  channel.written = Math.max(channel.written, channel.acknowledged);
}

/** The batch's messages that have not arrived before. Throws if some are missing before it. */
export function receiveBatch<In>(channel: Channel<unknown>, { first, messages }: Batch<In>): In[] {
  if (first > channel.received) throw new RangeError(`message ${first} came before message ${channel.received}`);
  const fresh = messages.slice(channel.received - first);
  channel.received += fresh.length;
  return fresh;
}
