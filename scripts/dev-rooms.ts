import type { Server } from 'node:http';
import type { Plugin } from 'vite';

type Attach = typeof import('../src/server/rooms/attach.ts');

/** Gives `npm start` online rooms. Their code loads at the first join, and again only when Vite restarts. */
export function devRooms(): Plugin {
  return {
    name: 'jfso-dev-rooms',
    apply: 'serve',
    configureServer(server) {
      let rooms: ReturnType<Attach['roomsFor']> | undefined;
      server.middlewares.use((request, response, next) => {
        if (!request.url?.startsWith('/rooms/')) return next();
        rooms ??= server
          .ssrLoadModule('/src/server/rooms/attach.ts')
          .then((module) => (module as Attach).roomsFor(server.httpServer as Server));
        rooms.then((routes) => routes.request(request, response) || next(), next);
      });
    },
  };
}
