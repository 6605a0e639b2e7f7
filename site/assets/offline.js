// The page of offline use. Nothing is stored until the reader asks, and a download that is cut short goes on from there.

import { HOST, ROOT, working } from "./engine.js";

const PREFIX = `judge ${ROOT} `;
const CACHE = `${PREFIX}store`;
const AT_ONCE = 4;
const MAX_SECONDS_A_PART = 120;
const inStore = (file) => new URL(`offline-store/${file}`, ROOT).href;
const INDEX = inStore("index.json");
const [region, state, keep, drop, progress, alert] = ["", "-state", "-keep", "-drop", "-progress", "-alert"].map((id) => document.getElementById(`offline${id}`));
const size = (parts) => parts.reduce((sum, part) => sum + part.size, 0);
const megabytes = (parts) => `${(Math.ceil(size(parts) / 1e5) / 10).toFixed(1)} MB`;

async function download(url, seconds) {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(seconds * 1000) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.blob();
}

async function lacking(parts) {
  const had = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return parts.filter((part) => !had.has(inStore(part.file)));
}

async function show() {
  if (HOST === "server") {
    state.textContent = "This copy is served from a computer as you go, so it cannot be stored. A published copy of the site can.";
    return;
  }
  if (!("serviceWorker" in navigator && "caches" in window)) {
    state.textContent = "This browser cannot store the site here. It needs an https address, outside private browsing.";
    return;
  }
  const kept = await (await caches.match(INDEX, { cacheName: CACHE }))?.json();
  const isKept = Boolean(kept) && !(await lacking(kept)).length;
  const parts = await download(INDEX, 10).then(async (blob) => JSON.parse(await blob.text())).catch(() => null);
  const isCurrent = isKept && (!parts || JSON.stringify(parts) === JSON.stringify(kept));
  const what = HOST ? "Every page and the engine" : "Every page";
  if (isKept) state.textContent = `${what} ${HOST ? "are" : "is"} on this device (${megabytes(kept)}).${isCurrent ? "" : " The site has changed since."}`;
  else state.textContent = parts ? "It is not stored on this device." : "It is not stored on this device, and the site cannot be reached.";
  drop.hidden = !isKept;
  keep.hidden = isCurrent || !parts;
  if (keep.hidden) return;
  keep.textContent = `${isKept ? "Update" : "Store the site"} (${megabytes(await lacking(parts))})`;
  keep.onclick = () => attempt(() => store(parts));
}

/** The index is stored last, so that a copy is used only once it is whole. */
async function store(parts) {
  const [cache, waiting] = [await caches.open(CACHE), await lacking(parts)];
  Object.assign(progress, { max: size(waiting) || 1, value: 0, hidden: false });
  state.textContent = "Storing. Keep this page open.";
  const next = async () => {
    for (let part; (part = waiting.pop()); progress.value += part.size) {
      const content = await download(inStore(part.file), MAX_SECONDS_A_PART);
      if (content.size !== part.size) throw new Error("a part is damaged");
      await cache.put(inStore(part.file), new Response(content));
    }
  };
  const failure = (await Promise.allSettled(Array.from({ length: AT_ONCE }, next))).find((each) => each.reason);
  if (failure) throw failure.reason;
  await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  await navigator.serviceWorker.ready;
  await cache.put(INDEX, new Response(JSON.stringify(parts)));
  const wanted = new Set([INDEX, ...parts.map((part) => inStore(part.file))]);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await remove((name) => name !== CACHE);
  navigator.storage?.persist?.();
}

async function remove(isMeant) {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && isMeant(name)) await caches.delete(name);
}

async function attempt(work) {
  region.setAttribute("aria-busy", "true");
  keep.disabled = drop.disabled = true;
  alert.textContent = "";
  try {
    await working(work());
  } catch (error) {
    const isFull = error.name === "QuotaExceededError";
    alert.textContent = isFull ? "This device has no room for it." : "The download stopped. What came is kept; try again for the rest.";
  }
  await show().catch(() => (state.textContent = "This browser does not let the site store anything."));
  progress.hidden = true;
  keep.disabled = drop.disabled = false;
  region.setAttribute("aria-busy", "false");
}

drop.addEventListener("click", () =>
  attempt(async () => {
    await remove(() => true);
    const registration = await navigator.serviceWorker.getRegistration(ROOT);
    if (registration?.scope === ROOT.href) await registration.unregister();
  }),
);
attempt(async () => {});
