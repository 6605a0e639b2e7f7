// Serves what offline.js has stored, in the form of judge/publish/offline.py. A site has this at its root, as sw.js.
// The network comes first, so that a judge who is online never reads a ruling that has since been corrected.

const ROOT = self.registration.scope;
const CACHE = `judge ${ROOT} store`;
const STORE = "offline-store/";
const PATIENCE = 3000;
const RETRY_AFTER = 30000;
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  wasm: "application/wasm",
};
let slowUntil = 0;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !url.startsWith(ROOT + STORE)) event.respondWith(respond(event.request));
});

async function respond(request) {
  if (Date.now() < slowUntil) return (await stored(request)) ?? fetch(request);
  const online = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, "late"));
  const answer = await Promise.race([online.catch(() => null), late]);
  if (answer === "late") slowUntil = Date.now() + RETRY_AFTER; // a crowded hall: connected, but nothing comes
  else if (answer && answer.status < 500) return answer;
  return (await stored(request)) ?? online;
}

/** Some hosts take ".html" off an address, and the browser then asks for it so. */
async function stored(request) {
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(ROOT).pathname.length));
  const cache = await caches.open(CACHE);
  const parts = (await (await cache.match(`${STORE}index.json`))?.json()) ?? [];
  for (const name of /(^|\/)$/.test(path) ? [`${path}index.html`] : [path, `${path}.html`]) {
    for (const part of parts.filter(({ first, last }) => first <= name && name <= last).reverse()) {
      const { places, bytes } = await unpacked(cache, part.file);
      const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
      if (Object.hasOwn(places, name)) return new Response(bytes.subarray(...places[name]), { headers: { "Content-Type": type } });
    }
  }
  return undefined;
}

const recent = new Map();

function unpacked(cache, file) {
  const unpack = async () => {
    const stream = (await cache.match(STORE + file)).body.pipeThrough(new DecompressionStream("gzip"));
    const all = new Uint8Array(await new Response(stream).arrayBuffer());
    const end = all.indexOf(10);
    return { places: JSON.parse(new TextDecoder().decode(all.subarray(0, end))), bytes: all.subarray(end + 1) };
  };
  const part = recent.get(file) ?? unpack();
  recent.delete(file);
  recent.set(file, part);
  if (recent.size > 4) recent.delete(recent.keys().next().value);
  return part;
}
