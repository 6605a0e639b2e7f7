// The one way to the engine: JSON in, JSON out, from whichever host this site has. No rule is written in JavaScript.

import HOST from "./host.js";

export const ROOT = new URL("../../", import.meta.url);
const MAX_SECONDS = 30;

let host = null;
let queue = Promise.resolve();

/** The answer to `request`. It rejects with an Error whose message is fit to show. Requests are answered in order. */
export function call(request) {
  const answer = queue.then(() => send(JSON.stringify(request)));
  queue = answer.catch(() => {});
  return answer;
}

async function send(request) {
  host ??= await connect();
  const answer = JSON.parse(await host(request));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

async function connect() {
  if (HOST === "server") return askServer;
  if (HOST === "browser") return startWorker();
  throw new Error('This site was built without the engine. Run "judge serve", or build it with "judge site --engine".');
}

async function askServer(body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(new URL("api", ROOT), options).catch(() => {
    throw new Error("The server cannot be reached. Your board is kept; try again when it is back.");
  });
  if (response.headers.get("Content-Type")?.includes("json")) return response.text();
  throw new Error(`The server answered with HTTP ${response.status}.`);
}

async function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const reply = (seconds) =>
    new Promise((resolve, reject) => {
      const giveUp = (message) => {
        clearTimeout(timer);
        worker.terminate();
        host = null;
        reject(new Error(message));
      };
      const tooLong = `Past the work limit of ${seconds} seconds a request. Try a smaller board.`;
      const timer = seconds && setTimeout(giveUp, seconds * 1000, tooLong);
      worker.onerror = (event) => giveUp(`The engine stopped. ${event.message ?? "Reload the page."}`);
      worker.onmessage = (event) => {
        clearTimeout(timer);
        resolve(event.data);
      };
    });
  const { error } = JSON.parse(await reply(0));
  if (error) {
    worker.terminate();
    throw new Error(error);
  }
  return (request) => {
    worker.postMessage(request);
    return reply(MAX_SECONDS);
  };
}
