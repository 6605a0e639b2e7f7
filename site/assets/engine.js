// The one way to the engine: JSON in, JSON out, from whichever host this site has. No rule is written in JavaScript.

import HOST from "./editor/host.js";

export { HOST };
export const ROOT = new URL("../", import.meta.url);
export const NO_ENGINE = "This needs the engine, and this copy of the site was built without it.";

const MAX_SECONDS = 20;
const MAX_SECONDS_TO_LOAD = 180;
const BUSY = [429, 503]; // the same request may well be answered a moment later

/** The address of a generated page, in a site with flat addresses or with one folder to a page. */
export function address(...path) {
  const joined = path.map(encodeURIComponent).join("/");
  const isFlat = !document.documentElement.hasAttribute("data-folders");
  return new URL(isFlat ? `${joined}.html` : `${joined}/`.replace(/(^|\/)index\/$/, "$1"), ROOT).href;
}

const failure = (kind, message) => Object.assign(new Error(message), { kind });

let pending = 0;

/** Show the bar of progress until `promise` is settled. */
export function working(promise) {
  const count = (step) => document.documentElement.classList.toggle("working", (pending += step) > 0);
  count(1);
  return promise.finally(() => count(-1));
}

let worker = null;
let queue = Promise.resolve();

/**
 * The answer to `request`. Requests are answered in order, and one whose `signal` is aborted is dropped.
 * It rejects with an Error that is fit to show, whose `kind` is absent, unreachable, slow or refused.
 */
export function call(request, { signal } = {}) {
  const answer = queue.then(() => send(JSON.stringify(request), signal));
  queue = answer.catch(() => {});
  return working(answer);
}

/** Begin to load the engine, which takes some seconds in a browser. */
export function prepare() {
  if (HOST === "browser") worker ??= startWorker();
  worker?.catch(() => {});
}

async function send(request, signal) {
  signal?.throwIfAborted();
  if (!HOST) throw failure("absent", NO_ENGINE);
  prepare();
  const answer = JSON.parse(await (HOST === "server" ? askServer(request, signal) : (await worker)(request)));
  signal?.throwIfAborted();
  if (answer.error) throw failure("refused", answer.error);
  return answer;
}

/** Whether the server has a request in hand. It may be loading the rules, and it keeps its own limits. */
function isServerBusy() {
  const reply = fetch(new URL("api/busy", ROOT), { signal: AbortSignal.timeout(MAX_SECONDS * 1000) });
  return reply.then(async (response) => (await response.json()).busy).catch(() => false);
}

async function askServer(body, signal) {
  const stop = new AbortController();
  let rounds = 0;
  const timer = setInterval(async () => {
    if (++rounds * MAX_SECONDS > MAX_SECONDS_TO_LOAD || !(await isServerBusy())) stop.abort();
  }, MAX_SECONDS * 1000);
  signal?.addEventListener("abort", () => stop.abort());
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, signal: stop.signal };
  let response, text;
  try {
    response = await fetch(new URL("api", ROOT), options);
    if (response.headers.get("Content-Type")?.includes("json")) text = await response.text();
  } catch {
    signal?.throwIfAborted();
    if (stop.signal.aborted) throw failure("slow", `The server gave no answer in ${rounds * MAX_SECONDS} seconds. Try again.`);
    throw failure("unreachable", "The server cannot be reached. Nothing is lost; try again when it is back.");
  } finally {
    clearInterval(timer);
  }
  if (!text) throw failure("unreachable", `The server answered with HTTP ${response.status}. Try again.`);
  if (BUSY.includes(response.status)) throw failure("slow", JSON.parse(text).error);
  return text;
}

async function startWorker() {
  const started = new Worker(new URL("editor/worker.js", import.meta.url), { type: "module" });
  const giveUp = (kind, message) => {
    started.terminate();
    worker = null;
    return failure(kind, message);
  };
  const reply = (seconds, tooLong) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(giveUp("slow", tooLong)), seconds * 1000);
      started.onerror = () => {
        clearTimeout(timer);
        reject(giveUp("unreachable", "The engine could not be loaded. Try again when you are online."));
      };
      started.onmessage = (event) => {
        clearTimeout(timer);
        resolve(event.data);
      };
    });
  const { error } = JSON.parse(await reply(MAX_SECONDS_TO_LOAD, "The engine took too long to load. Try again."));
  if (error) throw giveUp("unreachable", error);
  const warm = new Set();
  return (request) => {
    // The first request of each kind loads the code and the tables that it needs.
    const job = JSON.parse(request).do;
    const seconds = warm.has(job) ? MAX_SECONDS : (warm.add(job), MAX_SECONDS_TO_LOAD);
    started.postMessage(request);
    return reply(seconds, `Past the work limit of ${seconds} seconds a request. Try something smaller.`);
  };
}
