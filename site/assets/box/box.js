// The one box. It takes a card, two cards, a term, a question or a deck. On a card's page it takes the second card.

import { HOST, address, call, prepare } from "../engine.js";
import * as answers from "./answers.js";
import { failed, fill, h, series } from "./dom.js";
import { EXACT, cardAddress, cardsIn, isList, isQuestion, matchCards, matchEntries, matchGroups } from "./names.js";
import { names, searchEntries, searchRulings, texts } from "./names.js";

const MOST = 7;
const box = document.querySelector(".box");
const [form, input, status, list, found] = ["form", "input", "[role=status]", ".suggestions", ".found"].map((each) => box.querySelector(each));
const main = box.closest("main");
const ownCard = box.dataset.card;
const asked = () => new URLSearchParams(location.search).get("q") ?? "";
const isDeck = (text) => /ydke:\/\//i.test(text) || text.trim().split(/\n+/).length > 7 || /^#main\b/m.test(text);
const openDeck = (text) => location.assign(judgeEra.carrying(`${address("deck-sheet")}#d=${encodeURIComponent(text)}`));
const joined = (group) => group.map((card) => card.name).join(" + ");

/** The cards, terms and pages that `typed` may be the name of, and the groups of cards that it may list. */
function read({ cards, entries }, typed) {
  if (ownCard) {
    const eras = judgeEra.all.find((era) => era.name === judgeEra.shown);
    const kin = cards.filter((card) => card.family === eras.family);
    const own = kin.find((card) => card.name === ownCard);
    const others = isList(typed) ? matchGroups(kin, typed) : matchCards(kin, typed).slice(0, MOST).map(({ card }) => [card]);
    return { hits: [], groups: others.map((group) => [own, ...group]) };
  }
  const hits = [...matchCards(cards, typed, { mending: false }).slice(0, 40), ...matchEntries(entries, typed)].sort((a, b) => b.score - a.score);
  if (hits.some((hit) => hit.fit > 1) && !/\+\s*\S/.test(typed)) return { hits, groups: [] };
  const groups = isQuestion(typed) && !typed.includes("+") ? [] : matchGroups(cards, typed);
  return { hits: hits.length || groups.length ? hits : matchCards(cards, typed), groups };
}

// Suggestions

const choice = (title, note, onclick) => h("button", { type: "button", onclick }, title, note && h("small", {}, note));

function type(text) {
  input.value = text;
  input.focus();
  suggest();
}

function hitRow(hit) {
  const { href, title, note } = answers.described(hit);
  const more = { type: "button", class: "judge-button", "aria-label": `${title} with another card`, onclick: () => type(`${title} + `) };
  return [h("a", { href }, title, h("small", {}, note)), hit.card && h("button", more, "+ card")];
}

function groupRow(group) {
  const text = joined(ownCard ? group.slice(1) : group);
  return choice(text, ownCard ? null : "How they meet", () => submit(text));
}

/** In a question, the last few words may be the start of a card's name. */
function completions(cards, typed) {
  for (const length of [4, 3, 2, 1]) {
    const tail = typed.match(new RegExp(`(?<=\\s)(\\S+\\s+){${length - 1}}[^\\s?]{3,}$`))?.[0];
    const fitting = tail ? matchCards(cards, tail, { mending: false }).filter(({ fit, card }) => fit > 1 && (length > 1 || fit >= EXACT || card.fame >= 50)) : [];
    const complete = ({ card }) => choice(card.name, "Put it in the question", () => type(`${typed.slice(0, -tail.length)}${card.name} `));
    if (fitting.length) return fitting.slice(0, 4).map(complete);
  }
  return [];
}

function showSuggestions(rows) {
  fill(list, rows.map((row) => h("li", {}, row)));
  list.hidden = !rows.length;
  main.classList.toggle("suggesting", rows.length > 0);
  status.textContent = rows.length ? `${rows.length} suggestions follow the box.` : "";
}

let typing = 0;

async function suggest() {
  const [typed, turn] = [input.value, ++typing];
  if (!typed.trim()) return showSuggestions([]);
  const known = await names().catch(() => null);
  if (turn !== typing) return;
  const ask = choice(`${HOST ? "Ask" : "Search for"} “${typed.trim()}”`, null, () => submit(typed));
  if (!known) return showSuggestions([ask]);
  if (/\+\s*$/.test(typed)) return showSuggestions([h("p", { class: "aside" }, "Now type the other card.")]);
  const { hits, groups } = read(known, typed);
  const rows = isList(typed) && groups.length ? groups.map(groupRow) : [...hits.slice(0, MOST).map(hitRow), ...groups.map(groupRow)];
  showSuggestions(rows.length ? rows.slice(0, MOST) : [ask, ...completions(known.cards, typed)]);
}

// Answers

/** An answer is kept with the page's place in the history, so that Back shows it at once, and offline too. */
async function engine(request, signal) {
  const key = JSON.stringify(request);
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload" && !engine.hasAsked;
  if (history.state?.request === key && !isReload) return history.state.answer;
  engine.hasAsked = true;
  const answer = await call(request, { signal });
  history.replaceState({ ...history.state, request: key, answer }, "");
  return answer;
}

/** A part of the answer that takes a while. It says so meanwhile, and its failure leaves the other parts standing. */
function later(waiting, work) {
  const part = h("div");
  const run = async () => {
    fill(part, waiting && h("p", { class: "aside", role: "status" }, waiting)).setAttribute("aria-busy", "true");
    fill(part, await work().catch((error) => error.name !== "AbortError" && failed(error, run))).removeAttribute("aria-busy");
  };
  run();
  return part;
}

const WAITING = HOST === "browser" ? "Playing it out. The first answer takes some seconds, while the engine loads." : "Playing it out…";
const needsEngine = (what) => h("p", { class: "caution" }, `${what} needs the engine, which this copy of the site was built without.`);

function meet({ cards }, group, signal) {
  const era = ownCard ? judgeEra.shown : judgeEra.name;
  const storedOnes = async () => searchRulings((await texts()).rulings, cards, group, "");
  const leading = (rulings) => rulings.filter((each) => !HOST || (each.isAbout && each.isOwn)).slice(0, HOST ? 2 : 3);
  const staged = async () => {
    const gap = group.find((card) => card.fame < 0);
    if (gap) return h("p", { class: "caution" }, `${gap.name} cannot be ruled. Its page says why, and links to its public rulings.`);
    const met = await engine({ do: "between", cards: group.map((card) => card.name), ruleset: era, compare: true }, signal);
    const none = h("div", { class: "answer", "data-verdict": "none" }, "No way was found in which these cards affect each other.");
    const cut = !met.complete && h("p", { class: "aside" }, "They may meet in other ways too.");
    return [answers.under(met.rulesets[0]), met.rulings.length ? met.rulings.map(answers.offer) : none, cut];
  };
  const first = async () => {
    const rulings = leading(await storedOnes());
    if (rulings.length) return [await Promise.all(rulings.map(answers.stored)), HOST && h("h2", {}, "Ways in which they meet")];
    return !HOST && h("p", {}, `No stored ruling has ${series(group.map((card) => card.name))} together.`);
  };
  const rest = async () => {
    const rulings = await storedOnes().catch(() => []);
    const shown = leading(rulings);
    return answers.rulingList("More stored rulings", rulings.filter((each) => !shown.includes(each)).slice(0, 20));
  };
  return [later(!HOST && "Looking…", first), HOST ? later(WAITING, staged) : needsEngine("Playing out other ways in which they meet"), later("", rest), answers.cardLinks(group)];
}

const ask = (typed, signal) =>
  later(WAITING, async () => answers.reply(await engine({ do: "ask", question: typed, ruleset: judgeEra.name }, signal)));

function inTexts(entries, typed) {
  const hits = searchEntries(entries, typed);
  return Object.entries({ rule: "Rules", section: "In the manual" }).map(([kind, title]) => {
    const own = hits.filter((hit) => hit.entry.kind === kind).slice(0, 4);
    return own.length > 0 && [h("h2", {}, title), answers.hitList(own)];
  });
}

function question({ cards }, typed, signal) {
  const held = cardsIn(cards, typed);
  const searched = async () => {
    const { rulings, entries } = await texts();
    const some = [held, held.slice(0, 2), held.slice(0, 1)].map((each) => searchRulings(rulings, cards, each, typed)).find((each) => each.length) ?? [];
    const hits = inTexts(entries, typed);
    if (HOST) return !held.length && [answers.rulingList("Stored rulings with those words", some.slice(0, 5)), hits];
    const note = some.length ? "These stored rulings are the nearest. Each holds for its own situation." : "No stored ruling has those words.";
    const nearest = await Promise.all(some.slice(0, 3).map(answers.stored));
    return [h("p", { class: "aside" }, note), nearest, answers.rulingList("More stored rulings", some.slice(3, 15)), hits];
  };
  return [HOST ? ask(typed, signal) : needsEngine("Answering a question"), answers.cardLinks(held), later(!HOST && "Looking…", searched)];
}

function lookUp({ cards }, typed, hits, signal) {
  const isTerm = hits[0].entry?.kind === "term" && hits[0].entry.text;
  const searched = async () => {
    const { rulings, entries } = await texts();
    const [rules, manual] = inTexts(entries, typed);
    return [rules, answers.rulingList("Stored rulings", searchRulings(rulings, cards, [], typed).slice(0, 10)), manual];
  };
  const asking = HOST && typed.trim().includes(" ") && h("p", {}, h("button", { type: "button", class: "judge-button", onclick: () => fill(asking, ask(typed, signal)) }, "Ask this as a question"));
  return [isTerm && answers.meaning(hits[0]), answers.hitList(hits.slice(isTerm ? 1 : 0, 10)), asking, later("", searched)];
}

let running = new AbortController();

/** Shows the answer to what the address asks. */
async function answer() {
  running.abort();
  const { signal } = (running = new AbortController());
  const typed = (input.value = asked());
  typing++;
  showSuggestions([]);
  main.classList.toggle("asked", Boolean(typed));
  if (!typed) return fill(found);
  fill(found, h("p", { class: "aside", role: "status" }, "Looking…"));
  const known = await names().catch((error) => error);
  if (signal.aborted) return;
  if (known instanceof Error) return fill(found, failed(known, answer));
  const { hits, groups } = read(known, typed);
  if (hits[0]?.card && hits[0].fit >= EXACT) return location.replace(judgeEra.carrying(cardAddress(hits[0].card)));
  if (groups.length && (isList(typed) || !hits.length)) {
    const isNamed = joined(ownCard ? groups[0].slice(1) : groups[0]) === typed;
    return fill(found, !isNamed && h("p", { class: "aside" }, `Read as ${joined(groups[0])}.`), meet(known, groups[0], signal));
  }
  if (hits.length && (hits[0].fit >= EXACT || !isQuestion(typed))) return fill(found, lookUp(known, typed, hits, signal));
  if (ownCard && !isQuestion(typed)) return fill(found, h("p", {}, `No card here is called “${typed}”.`));
  return fill(found, question(known, typed, signal));
}

function submit(text) {
  if (isDeck(text)) return openDeck(text);
  const url = new URL(location.href);
  if (text.trim()) url.searchParams.set("q", text.trim());
  else url.searchParams.delete("q");
  url.hash = "";
  history[text.trim() === asked() ? "replaceState" : "pushState"](null, "", url);
  input.blur(); // a phone's keyboard would hide the answer
  scrollTo(0, 0);
  answer();
}

form.addEventListener("submit", (event) => (event.preventDefault(), submit(input.value)));
input.addEventListener("input", () => (!input.value && asked() ? (submit(""), input.focus()) : suggest()));
input.addEventListener("focus", () => names().then(() => (prepare(), texts())).catch(() => {}));
input.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text"); // a box of one line would lose a list's line breaks
  if (isDeck(text)) event.preventDefault(), openDeck(text);
});
box.addEventListener("keydown", (event) => {
  const stops = [input, ...list.querySelectorAll("li > :is(a, button):first-child")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape" && !list.hidden) input.focus(), showSuggestions([]);
  else if (step && !list.hidden) stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
  else return;
  event.preventDefault();
});
let shown = location.search;
addEventListener("popstate", () => (asked() !== input.value || location.search !== shown) && ((shown = location.search), answer()));
addEventListener("judge:era", () => (list.hidden ? asked() && answer() : suggest()));
if (asked()) answer();
else suggest(); // what was typed before this script came, or before Back
if (!ownCard) names().catch(() => {});
