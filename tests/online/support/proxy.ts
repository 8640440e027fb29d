import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback to `url`, which holds each chunk for `delayMs()` in both directions, and keeps the order. */
export async function startProxy(url, delayMs) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let frozenUntilMs = 0;

  function forward(from, to) {
    let queue = Promise.resolve();
    function later(action) {
      const atMs = Math.max(performance.now() + delayMs(), frozenUntilMs);
      queue = queue.then(() => new Promise((resolve) => setTimeout(resolve, Math.max(atMs - performance.now(), 0))));
      queue = queue.then(action);
    }
    sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => sockets.delete(from) && later(() => to.end()));
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Whatever is on its way is lost. */
  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    cut,
    /** Holds all that is sent for so long. */
    freeze(ms) {
      frozenUntilMs = performance.now() + ms;
    },
    close() {
      server.close();
      cut();
    },
  };
}
