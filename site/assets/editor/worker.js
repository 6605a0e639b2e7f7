// Runs the Python engine under Pyodide, off the page's thread. A message is a request, and the reply is its answer.
import { loadPyodide } from "../../engine/pyodide.mjs";

const IDLE = 100;

async function fetched(name) {
  const response = await fetch(new URL(`../../engine/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

async function start() {
  const [pyodide, libraries, knowledge] = await Promise.all([
    loadPyodide(),
    fetched("judge.zip").then((response) => response.arrayBuffer()),
    fetched("knowledge.json").then((response) => response.text()),
  ]);
  pyodide.unpackArchive(libraries, "zip");
  const service = pyodide.pyimport("judge.hosts.service").Service(knowledge);
  let timer;
  const warmUp = () => service.warm_up() && (timer = setTimeout(warmUp));
  self.onmessage = (event) => {
    clearTimeout(timer);
    self.postMessage(service.answer(event.data));
    timer = setTimeout(warmUp, IDLE);
  };
}

start().then(
  () => self.postMessage("{}"),
  (error) => self.postMessage(JSON.stringify({ error: `the engine could not be loaded: ${error.message}` })),
);
