// The service worker. `SITE`, which the build puts above, says what to store and where each page lies in the store.
// The network comes first, so that a judge who is online never reads a ruling that has since been corrected.

const ROOT = self.registration.scope;
const PREFIX = `judge ${ROOT} `;
const CACHE = PREFIX + SITE.version;
const PATIENCE = 3000;
const RETRY_AFTER = 30000;
let slowUntil = 0;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const name = nameOf(event.request);
  if (name !== null) event.respondWith(respond(event.request, name));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([SITE.store, ...SITE.whole].map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function nameOf(request) {
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return null;
  const path = new URL(request.url).pathname.slice(new URL(ROOT).pathname.length);
  const name = decodeURIComponent(path).replace(/(^|\/)$/, "$1index.html");
  return Object.hasOwn(SITE.index, name) || SITE.whole.includes(name) ? name : null;
}

async function respond(request, name) {
  if (Date.now() < slowUntil) return (await stored(name)) ?? fetch(request);
  const online = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, "late"));
  const answer = await Promise.race([online.catch(() => null), late]);
  if (answer === "late") slowUntil = Date.now() + RETRY_AFTER; // a crowded hall: connected, but nothing comes
  else if (answer && answer.status < 500) return answer;
  return (await stored(name)) ?? online;
}

async function stored(name) {
  const cache = await caches.open(CACHE);
  if (SITE.whole.includes(name)) return cache.match(name);
  const store = await cache.match(SITE.store);
  if (!store) return undefined;
  const [start, end, type] = SITE.index[name];
  const body = (await store.blob()).slice(start, end).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}
