// The service worker. It imports nothing, so that it builds to a classic script.

/** Written in by scripts/offline-build.ts. */
declare const JFSO_BUILD: { version: string; entry: string; game: string[]; tools: string[]; onUse: string[] };

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The DOM's types and a worker's cannot be loaded together, so this is the part of the latter in use. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { version, entry, game, tools, onUse } = JFSO_BUILD;
const { scope } = worker.registration;
const PAGE = 'index.html';
/** One cache a version, so that a page never gets a file of another. Copies in other folders have their own. */
const CACHE_PREFIX = `jfso ${scope} `;
const CACHE = CACHE_PREFIX + version;
const TOOLS_WANTED = 'tools-wanted';

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function keep(files: string[]): Promise<void> {
  // A file under assets/ has its content's hash in its name, so the browser's own copy will do.
  const requests = files.map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'force-cache' : 'reload' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** The lab and the benchmark are kept only for those who open them, or who install the app. */
async function keepTools(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(TOOLS_WANTED)) return;
  await keep(tools);
  await cache.put(TOOLS_WANTED, new Response());
}

async function install(): Promise<void> {
  const page = await fetch(PAGE, { cache: 'reload' });
  const html = await page.text();
  if (!page.ok || !html.includes(entry)) throw new Error('The page on the server is not of this version.');
  await keep(game);
  // A copy, as a response that was redirected may not answer a navigation.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers: page.headers }));
  if (await caches.match(TOOLS_WANTED)) await keepTools();
}

async function activate(): Promise<void> {
  for (const name of await olderCaches()) await caches.delete(name);
  await worker.clients.claim();
}

/** Another tab may hold a game that needs the old files, so an update waits for it to close. */
async function takeOverIfAlone({ ports: [port] }: WorkerEvent): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

async function answer(request: Request, file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok && onUse.includes(file)) keep([file]).catch(() => {});
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => {
  if (event.data === 'keep-tools') event.waitUntil(keepTools());
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event));
});
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.url.slice(scope.length).replace(/[?#].*/s, '') || PAGE;
  const isOurs =
    request.url.startsWith(scope) && (file === PAGE || [game, tools, onUse].some((files) => files.includes(file)));
  if (isOurs && request.method === 'GET') event.respondWith(answer(request, file));
});
