// The service worker. It keeps the page itself, and never an answer of the API: the page saves opened trips on its own.

/** The files of this build, relative to the page. */
declare const PAGE_FILES: string[];

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const FAMILY = `trip-planner.page ${scope} `;
/** The worker's name holds a hash of the build. */
const cacheName = FAMILY + location.pathname;
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll([scope, ...PAGE_FILES.map((file) => scope + file)]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page carries the server's settings, so the network is asked first. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer?.ok ? answer : ((await caches.match(scope, { cacheName })) ?? fresh);
}

const asset = async (request: Request): Promise<Response> =>
  (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (address === scope) event.respondWith(page(event.request));
  else if (address.startsWith(`${scope}assets/`)) event.respondWith(asset(event.request));
});

export {};
