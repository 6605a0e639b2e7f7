// The board editor. It holds a scenario, a ruleset and a position; the engine works out all the rest.

import { call } from "../engine.js";
import { Adding } from "./adding.js";
import { liveBoard, startingBoard } from "./board.js";
import { openSheet } from "./card-sheet.js";
import { button, byId, choices, h, keep, keepingFocus, said, styled, update } from "./dom.js";
import { Drafts } from "./drafts.js";
import { fromFragment, holdsBoard } from "./link.js";
import * as offer from "./moves.js";
import * as tell from "./ruling.js";
import { changed, isBlank, listed, mapping, unclaimed } from "./scenario.js";
import { Settings } from "./settings.js";
import { Store } from "./store.js";

const store = new Store();
const drafts = new Drafts(byId("ed-body"), drawDraft);
const settings = new Settings(edit, drafts);
const adding = new Adding(store, edit, drafts);
const ready = styled(new URL("editor.css", import.meta.url));
let showsStart = false;

const familyOf = (name) => judgeEra.all.find((era) => era.name === name)?.family;
const playsOf = (state) => listed(state.scenario.play);
const fresh = (scenario, ruleset) => ({ scenario, ruleset, position: null, every_window: false });

/** Show the present state with what has been typed, as `change` leaves it. What spoils a sound board is refused. */
async function alter(change, options = {}) {
  const typed = settings.typedInto(store.state.scenario);
  const check = (view) => {
    typed.settle();
    if (store.view.start && !view.start && !options.mayFail) throw new Error(view.ruling.answer);
  };
  await store.show({ ...store.state, ...change({ ...store.state, scenario: typed.scenario }) }, { ...options, check });
}

function edit(change, options) {
  return store.run(() => alter(({ scenario }) => ({ scenario: change(scenario) }), options));
}

/** Run `work` only if play still stands where the tap saw it, so that a double tap is one tap. */
function fromHere(work) {
  const here = () => JSON.stringify([store.state.ruleset, playsOf(store.state), store.state.position]);
  const seen = here();
  store.run(async () => {
    if (here() !== seen) return;
    await work();
    showPlay();
  });
}

const take = (moves, isPlay) =>
  fromHere(() => alter(({ scenario }) => ({ scenario: isPlay ? unclaimed(scenario) : scenario }), { moves }));

const insist = (play) =>
  fromHere(async () => {
    await alter(({ scenario }) => ({ scenario: changed(unclaimed(scenario), { play, asks: "legal" }) }));
    byId("ed-why").open = false;
  });

/** Another board in the place of this one, which Back and Undo lead to again. */
async function replace(next, options) {
  if (mapping(next.scenario) !== next.scenario) throw new Error("This link holds no scenario.");
  await store.show(next, { push: true, isNew: true, check: () => options?.keepsDrafts || settings.forget(), ...options });
  showPlay();
}

const rulesetFor = (scenario) => {
  const named = listed(mapping(scenario).ruleset);
  return [judgeEra.name, ...named].find((name) => named.includes(name) && familyOf(name)) ?? named[0] ?? judgeEra.name;
};

async function start(from, ruleset, options) {
  const { scenario, note } = await call({ do: "start", ruleset, ...from });
  await replace(fresh(scenario, ruleset), { note, ...options });
}

async function switchTo(ruleset) {
  const { state, past } = store;
  if (ruleset === state.ruleset) return;
  if (familyOf(ruleset) === familyOf(state.ruleset)) {
    return alter(({ scenario }) => ({ ruleset, scenario: changed(scenario, { expect: undefined }) }), { mayFail: true });
  }
  const earlier = past.findLast((each) => familyOf(each.ruleset) === familyOf(ruleset));
  const [to, from] = [ruleset, state.ruleset].map(judgeEra.label);
  const note = isBlank(state.scenario) ? "" : `${to} is another game. Your board comes back when you choose ${from} again.`;
  await replace({ ...(earlier ?? fresh({})), ruleset }, { note });
}

function undo() {
  const { past, state } = store;
  if (past.length) return store.show(past.at(-1), { past: past.slice(0, -1), check: () => settings.forget() });
  const scenario = store.view.now?.made ? state.scenario : unclaimed(state.scenario);
  return store.show({ ...state, scenario }, { moves: ["back"], past });
}

/** Show what the address holds. If that fails, the address stays as it is. */
async function openAddress(fragment, kept) {
  await ready;
  const options = { push: false, past: kept?.past, keepsDrafts: kept != null };
  if (!holdsBoard(fragment)) return store.show(fresh({}, judgeEra.name), options);
  const { start: from, ruleset, ...link } = await fromFragment(fragment);
  if (from) await start(from, ruleset ?? judgeEra.name, options);
  else await replace({ ...link, ruleset: ruleset ?? rulesetFor(link.scenario) }, options);
}

function followAddress() {
  const [fragment, kept] = [location.hash, history.state];
  if (store.state && !holdsBoard(fragment)) return keep({ past: store.past }, store.fragment); // a link within the page
  if (kept) drafts.restore();
  if (fragment !== store.fragment) store.run(() => openAddress(fragment, kept));
}

/** On a phone, bring the answer to the top of the screen, with the next moves under it. */
function showPlay() {
  const [isPlayed, play] = [playsOf(store.state).length || store.view.now?.made, byId("ed-play")];
  if (showsStart) drawBoards((showsStart = false));
  const isBelow = play.offsetTop > byId("ed-board").offsetTop;
  if (isPlayed && isBelow) play.scrollIntoView();
  else scrollTo(0, 0);
}

function drawBoards() {
  const { book, view } = store;
  const hasNow = Boolean(view.now) && (listed(view.scenario.play).length > 0 || view.now.made > 0);
  const isNow = hasNow && !showsStart;
  const turn = (value) => keepingFocus(() => drawBoards((showsStart = value)));
  const open = (place, name) => openSheet(store.book, store.state.scenario, place, name, edit);
  update(byId("ed-when"), hasNow && choices("when", [[true, "Change the start"], [false, "Now"]], showsStart, turn));
  update(byId("ed-now"), isNow && liveBoard(book, view.now.board));
  update(byId("ed-start"), startingBoard(book, view.scenario, view.start, open));
  byId("ed-when").hidden = !hasNow;
  byId("ed-setup").hidden = isNow;
}

function drawRuling() {
  const { book, view } = store;
  const { title, question, play } = view.scenario;
  const other = (name) => button(`Go to ${judgeEra.label(name)}`, () => judgeEra.choose(name), { class: "ed-link" });
  const offered = view.now ? [...view.now.moves, ...view.now.later] : [];
  const grounds = offered.some(({ kind }) => kind === "play" || kind === "choice") ? 0 : 1; // the next move comes first
  const under = `Under ${judgeEra.label(book.name)}${view.now?.may_pass_on ? ", if both pass from here on" : ""}:`;
  update(
    byId("ed-ruling"),
    title != null && h("p", { class: "ed-title" }, String(title)),
    question != null && h("p", { class: "question" }, String(question)),
    (listed(play).length > 0 || view.ruling.verdict !== "legal") && [
      h("p", { class: "aside" }, under),
      tell.answer(view.ruling),
      tell.because(view.ruling.because.slice(0, grounds)),
      tell.cautions(view.ruling),
      tell.differences(view.eras.filter(({ differs, verdict }) => differs && verdict !== "error"), other),
    ],
  );
  update(byId("ed-steps"), tell.because(view.ruling.because.slice(grounds), grounds ? "Also: " : "Because: "), tell.steps(book, view.ruling));
}

function drawDraft() {
  byId("ed-draft").hidden = byId("ed-discard").hidden = !drafts.has(byId("ed-yaml"));
}

function draw() {
  const { book, view, state } = store;
  const hasPlays = playsOf(state).length > 0;
  adding.draw();
  drawBoards();
  settings.draw(book, view.scenario, view.start);
  drawRuling();
  byId("ed-prompt").textContent = offer.prompt(view);
  update(
    byId("ed-moves"),
    offer.moves(view.now, hasPlays, take),
    hasPlays && button("Clear the plays", clearPlays, { class: "ed-link" }),
  );
  update(byId("ed-refused"), offer.refusals(book, view.now, insist));
  drafts.show(byId("ed-yaml"), view.yaml);
  drafts.show(byId("ed-text"), "");
  drawDraft();
  byId("ed-every").checked = state.every_window;
  byId("ed-blank").hidden = !isBlank(state.scenario);
  byId("ed-playing").hidden = isBlank(state.scenario);
  byId("ed-told").hidden = !hasPlays;
  byId("ed-why").hidden = !view.now?.moves.length;
  byId("ed-last").hidden = !familyOf(store.last.read()?.ruleset);
  byId("ed-undo").disabled = !store.past.length && !hasPlays && !view.now?.made;
  byId("ed-copy").disabled = byId("ed-body").hidden = false;
}

function drawStatus() {
  const { isBusy, fault, state } = store;
  byId("editor").setAttribute("aria-busy", String(isBusy));
  byId("ed-loading").hidden = Boolean(state) || !isBusy;
  byId("ed-status").textContent = isBusy && state ? "Working…" : "";
  byId("ed-alert").textContent = fault ? said(fault) : "";
  byId("ed-retry").hidden = !store.mayRetry;
  if (!state || isBusy) return;
  judgeEra.show(state.ruleset); // the menu never says another era than the board has
  if (fault) keepingFocus(draw);
}

function clearPlays() {
  fromHere(() => alter(({ scenario }) => ({ scenario: changed(unclaimed(scenario), { play: undefined }), position: null })));
}

async function copyLink() {
  if (settings.hasTyped && !store.isBusy) edit((scenario) => scenario);
  if (store.isBusy) await store.idle(); // a change that is on its way belongs in it
  const link = location.origin + location.pathname + location.search + store.fragment;
  try {
    await navigator.clipboard.writeText(link);
    byId("ed-status").textContent = "Copied. The link holds this very moment.";
  } catch {
    byId("ed-status").textContent = "Copy it from the address bar, which holds this very moment.";
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([byId("ed-yaml").value], { type: "application/yaml" }));
  h("a", { href, download: "duel.yaml" }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

/** Give the text of `box` to `work`, and keep it as a draft unless that succeeds. */
function onSubmit(form, box, work) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    const text = byId(box).value;
    store.run(async () => {
      await work(text);
      drafts.drop(byId(box), text);
      draw();
    });
  });
}

const on = (id, type, listener) => byId(id).addEventListener(type, listener);

on("ed-undo", "click", () => store.run(undo));
on("ed-new", "click", () => store.run(() => replace(fresh({}, judgeEra.name))));
on("ed-last", "click", () => store.run(() => replace(store.last.read())));
on("ed-retry", "click", () => store.retry());
on("ed-copy", "click", copyLink);
on("ed-save", "click", download);
on("ed-every", "change", ({ target: { checked } }) => store.run(() => alter(() => ({ every_window: checked }))));
on("ed-discard", "click", () => {
  drafts.drop(byId("ed-yaml"));
  draw();
  byId("ed-yaml").focus();
});
on("ed-why", "toggle", ({ target }) => {
  store.whyNot = target.open;
  if (target.open) store.run(() => alter((state) => state));
});
on("ed-dialog", "click", ({ target, clientY }) => {
  if (target === byId("ed-dialog") && clientY < target.getBoundingClientRect().top) target.close();
});
onSubmit("ed-from", "ed-text", (text) => start({ text }, store.state.ruleset));
onSubmit("ed-source", "ed-yaml", async (text) => {
  const { scenario } = await call({ do: "read", text });
  await replace(fresh(scenario, rulesetFor(scenario)));
});

store.addEventListener("status", drawStatus);
store.addEventListener("change", ({ detail }) => {
  const isOfRuling = detail.isNew && playsOf(store.state).length > 0; // the page then opens at the answer
  byId("ed-note").textContent = isOfRuling ? "" : detail.note;
  byId("ed-origin").textContent = isOfRuling ? detail.note : "";
  keepingFocus(draw, (lost) => byId(lost.closest("#ed-board") || lost.dataset.key?.startsWith("card") ? "ed-board" : "ed-prompt"));
});
addEventListener("judge:era", ({ detail }) => {
  if (detail !== store.state?.ruleset || store.isBusy) store.run(() => (store.state ? switchTo(detail) : openAddress(location.hash, history.state)));
});
addEventListener("popstate", followAddress);
history.scrollRestoration = "manual";
followAddress();
