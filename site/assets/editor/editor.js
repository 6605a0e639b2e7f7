// The board editor. Its state is a scenario, a ruleset and the moves tapped since; the engine works out all the rest.

import { listenForQuestions } from "./ask.js";
import { liveBoard } from "./board.js";
import { attempt, byId, fill, h, keepingFocus, options, sentence } from "./dom.js";
import { call } from "./engine.js";
import { fromFragment, toFragment } from "./link.js";
import * as draw from "./ruling.js";
import { changed, listed, mapping } from "./scenario.js";
import { Setup } from "./setup.js";

const root = byId("editor");
const setup = new Setup(editBoard);
const past = [];
let books = [];
let state = null;
let view = null;
let openedTitle;
let turns = Promise.resolve();

const bookOf = (name) => books.find((book) => book.name === name);

/** Changes are made one after another, each on the state that the last one left. */
function inTurn(work, alert = byId("ed-alert")) {
  const earlier = turns;
  return (turns = attempt(root, alert, () => earlier.then(work)));
}

/** Ask the engine about `next`, and show it. If that fails, or `check` throws, the editor stays as it was. */
async function show(next, { check, remember = true } = {}) {
  const answer = await call({ do: "play", every_window: byId("ed-every").checked, ...next });
  const fragment = await toFragment(answer.scenario, next.ruleset);
  check?.(answer);
  if (state && remember) past.push(state);
  [state, view] = [{ every_window: byId("ed-every").checked, ...next }, answer];
  history.replaceState(null, "", fragment);
  keepingFocus(render, (lost) => byId(lost.dataset.key?.startsWith("card") ? "ed-board-heading" : "ed-prompt"));
}

/** What a ruling said of itself when it was opened may be untrue once its board or its plays have changed. */
function unclaimed(scenario) {
  const isStale = scenario.title != null && scenario.title === openedTitle && !`${openedTitle}`.endsWith(" (changed)");
  return changed(scenario, { id: undefined, expect: undefined, title: isStale ? `${openedTitle} (changed)` : scenario.title });
}

/** The scenario with the moves so far written into it as plays. */
const written = () => (state.moves.length ? view.scenario : state.scenario);
const restart = (scenario, ruleset = state.ruleset) => ({ scenario, ruleset, moves: [] });
const withPlays = (plays) => changed(unclaimed(written()), { play: plays.length ? plays : undefined });

/** Whether the change was made: one that spoils a sound board is refused, with the cause in `alert`. */
async function editBoard(change, alert = byId("ed-board-alert"), accepted = () => {}) {
  let made = false;
  const check = (answer) => {
    if (view.start && !answer.start) throw new Error(answer.ruling.answer);
    accepted();
    made = true;
  };
  await inTurn(() => show(restart(change(unclaimed(written()))), { check }), alert);
  return made;
}

function take(move) {
  const offeredIn = view; // a second tap on the same button would otherwise pick from the next list
  inTurn(() => view === offeredIn && show({ ...state, scenario: unclaimed(state.scenario), moves: [...state.moves, move] }));
}

function switchTo(name) {
  const isEra = () => bookOf(name).family === bookOf(state.ruleset).family;
  inTurn(() => show(restart(isEra() ? changed(written(), { expect: undefined }) : {}, name)));
}

async function undo() {
  if (!past.length) return show(restart(withPlays(listed(written().play).slice(0, -1))), { remember: false });
  await show(past.at(-1), { check: () => past.pop(), remember: false });
}

/** Show a scenario from a link or a text, under `ruleset` or else the first of its own that this site has. */
function open(scenario, ruleset) {
  if (mapping(scenario) !== scenario) throw new Error("This link holds no scenario.");
  openedTitle = scenario.title;
  const named = listed(ruleset ?? scenario.ruleset);
  return show(restart(scenario, named.find(bookOf) ?? named[0] ?? byId("ed-ruleset").value));
}

async function openLink() {
  const link = await fromFragment(location.hash);
  if (link) await open(link.scenario, link.ruleset);
}

function render() {
  const book = bookOf(state.ruleset);
  const plays = listed(view.scenario.play);
  const insist = (play) => inTurn(() => show(restart(withPlays([...plays, play]))));
  byId("ed-ruleset").value = book.name;
  byId("ed-every").checked = state.every_window;
  setup.draw(book, view.scenario, view.start);
  fill(byId("ed-now"), view.now && (plays.length > 0 || state.moves.length > 0) && liveBoard(book, view.now.board));
  fill(byId("ed-prompt"), sentence(draw.prompt(view)));
  fill(byId("ed-moves"), draw.moves(view.now, take));
  fill(byId("ed-refused"), draw.refusals(book, view.now, insist));
  fill(
    byId("ed-ruling"),
    view.scenario.title != null && h("p", { class: "ed-prompt" }, String(view.scenario.title)),
    view.now?.may_pass_on && h("p", {}, "If both players pass from here on:"),
    draw.eras(book.name, view.eras, switchTo),
    draw.steps(book, view.ruling),
  );
  byId("ed-undo").disabled = !past.length && !plays.length;
  byId("ed-clear").disabled = !plays.length && !state.moves.length;
  byId("ed-yaml").value = view.yaml;
  byId("ed-shared").textContent = "";
  byId("ed-body").hidden = false;
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("ed-shared").textContent = "Copied.";
  } catch {
    byId("ed-shared").textContent = "Copy it from the address bar: it holds the whole scenario.";
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([view.yaml], { type: "application/yaml" }));
  h("a", { href, download: "duel.yaml" }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

function listen() {
  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  on("ed-ruleset", "change", (event) => switchTo(event.target.value));
  on("ed-undo", "click", () => inTurn(undo));
  on("ed-clear", "click", () => inTurn(() => show(restart(withPlays([])))));
  on("ed-new", "click", () => inTurn(() => show(restart({}))));
  on("ed-every", "change", () => inTurn(() => show(restart(written()))));
  on("ed-copy", "click", copyLink);
  on("ed-save", "click", download);
  on("ed-source", "submit", (event) => {
    event.preventDefault();
    const text = byId("ed-yaml").value;
    inTurn(async () => open((await call({ do: "read", text })).scenario), byId("ed-yaml-alert"));
  });
  listenForQuestions(
    bookOf,
    (scenario, ruleset) => inTurn(() => open(scenario, ruleset).then(() => byId("ed-board-heading").focus())),
  );
  addEventListener("hashchange", () => inTurn(openLink));
}

inTurn(async () => {
  try {
    books = (await call({ do: "rulesets" })).rulesets;
  } finally {
    byId("ed-status").textContent = "";
  }
  fill(byId("ed-ruleset"), options(books.map((book) => [book.name, book.title]), "edison"));
  listen();
  try {
    await openLink();
  } finally {
    if (!state) await show(restart({}, byId("ed-ruleset").value));
  }
});
