// The deck sheet: what `judge deck` says of a pasted list.

import { failed, fill, h, labels } from "./box/dom.js";
import { cardAddress, names } from "./box/names.js";
import { HOST, NO_ENGINE, address, call } from "./engine.js";

const PARTS = { main: "Main deck", extra: "Extra deck", side: "Side deck" };
const IN_FULL = { must: "mandatory", may: "optional", applies: "without a chain" };
const BY_NAME = { choice: "By choice", answer: "Only in answer to a link" };
const MAX_FILE = 140000; // in Base64 it must fit in one request
const [region, form, text, file, result] = ["", "-form", "-text", "-file", "-result"].map((id) => document.getElementById(`deck${id}`));
const linked = () => new URLSearchParams(location.hash.slice(1)).get("d") ?? "";
const pointAddress = (era, point) => address("rulesets", judgeEra.all.find((each) => each.name === era).folder, "points", point);
let pages = new Map();
const named = (name) => (pages.has(name) ? h("a", { href: cardAddress(pages.get(name)) }, name) : name);

const notes = (title, items) =>
  items.length > 0 && [h("h2", {}, title), h("ul", {}, items.map((item) => h("li", {}, item)))];

function timing(era, { point, title, cards }) {
  const acting = cards.filter((card) => !(card.how in BY_NAME));
  const listed = ([how, lead]) => {
    const some = [...new Set(cards.filter((card) => card.how === how).map((card) => card.name))];
    return some.length > 0 && h("li", {}, `${lead}: ${some.join("; ")}.`);
  };
  return [
    h("h3", {}, point ? h("a", { href: pointAddress(era, point) }, title) : title),
    h(
      "ul",
      {},
      acting.map((card) => h("li", {}, h("b", {}, named(card.name)), `, ${IN_FULL[card.how] ?? card.how}. ${card.text}`)),
      Object.entries(BY_NAME).map(listed),
      !cards.length && h("li", {}, "Nothing in this deck acts here."),
    ),
  ];
}

function checked({ checked: list, warnings, ruleset }) {
  if (!list) return h("p", {}, `Deck sizes and card limits are not checked under ${labels([ruleset])}.`);
  const sound = `The sizes are right, and no known card breaks ${list}. Release dates are not checked.`;
  return !warnings.length && h("p", {}, sound);
}

function part(title, cards) {
  const line = ({ passcode, name, typed, count, ruled }) => [
    `${count} × `,
    name ? named(name) : `unknown card ${passcode ?? `"${typed}"`}`,
    !ruled && h("b", {}, " (cannot be ruled)"),
  ];
  return notes(`${title} (${cards.reduce((sum, card) => sum + card.count, 0)})`, cards.map(line));
}

function trust(cards) {
  const at = (level) => Object.keys(cards).filter((name) => cards[name].level === level);
  const groups = ["rulings", "ocgcore", "text", "none"].map(at).filter((group) => group.length > 0);
  return notes("Trust", groups.map((group) => `${group.join("; ")}: ${cards[group[0]].text}.`));
}

/** The engine's advice on how to write a scenario file is of no use here. */
const forThisPage = (said) => said.replace(/ (For the general rule, the nearest stand-in is|To play it without its effects).*/s, "");

function sheet(found) {
  return [
    h(
      "p",
      { class: "answer", "data-verdict": "none" },
      `${found.ruled} of ${found.slots} cards can be ruled under ${labels([found.ruleset])}.`,
    ),
    checked(found),
    notes("Warnings", found.warnings),
    notes("How it was read", [...(found.title ? [`Title: ${found.title}`] : []), ...found.notes]),
    found.timing.length > 0 && [
      h("h2", {}, "Timing sheet"),
      h("p", {}, "Where each effect can be used, if its other conditions are met."),
      found.timing.map((each) => timing(found.ruleset, each)),
    ],
    notes("Errata", found.errata.map((each) => [h("b", {}, named(each.name)), ` (${labels([each.ruleset])}): ${each.text}`])),
    notes("Not modelled", found.unmodelled.map((each) => [h("b", {}, named(each.name)), `: ${forThisPage(each.text)}`])),
    trust(found.trust),
    Object.entries(PARTS).map(([key, title]) => part(title, found[key])),
  ];
}

let running = new AbortController();

/** Drop the work under way, and give the signal of the next. */
function begin(status) {
  running.abort();
  region.setAttribute("aria-busy", "true");
  fill(result, h("p", { class: "aside", role: "status" }, status));
  return (running = new AbortController()).signal;
}

/** The address holds the list, so that a reload, Back and a shared link all give the same sheet. */
async function make({ isNew = false } = {}) {
  const signal = begin("Making the sheet…");
  if (!linked()) return fill(result), region.setAttribute("aria-busy", "false");
  try {
    const request = { do: "deck", text: linked(), ruleset: judgeEra.name };
    const isKept = !isNew && history.state?.request === JSON.stringify(request);
    const [found, known] = await Promise.all([isKept ? history.state.answer : call(request, { signal }), names().catch(() => null)]);
    if (signal.aborted) return;
    history.replaceState({ request: JSON.stringify(request), answer: found }, "");
    pages = new Map(known?.cards.map((card) => [card.name, card]));
    const practice = h("a", { class: "judge-button", href: `${address("practice")}#d=${encodeURIComponent(linked())}` }, "Practise on this deck");
    fill(result, [found, ...found.more].map(sheet), h("p", { class: "row" }, practice, h("button", { class: "judge-button", onclick: () => print() }, "Print")));
  } catch (error) {
    if (signal.aborted) return;
    error.message = error.message.replace(/^deck:(\d+): /, "Line $1: ").replace(", in single quotes.", ". Copy the whole of it again.");
    fill(result, failed(error, () => make({ isNew: true })));
  }
  region.setAttribute("aria-busy", "false");
  if (isNew) result.scrollIntoView();
}

function submit() {
  if (text.value !== linked()) history.pushState(null, "", `#d=${encodeURIComponent(text.value)}`);
  return make({ isNew: true });
}

async function openFile([chosen]) {
  if (!chosen) return;
  if (chosen.size > MAX_FILE) return fill(result, failed({ kind: "refused", message: `"${chosen.name}" is too large to be a deck list.` }));
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const signal = begin("Reading the file…");
  try {
    text.value = (await call({ do: "decode", base64 }, { signal })).text;
  } catch (error) {
    if (signal.aborted) return;
    return fill(result, failed(error, () => openFile([chosen]))), region.setAttribute("aria-busy", "false");
  }
  await submit();
}

function open() {
  text.value = linked() || text.value;
  if (!HOST) return fill(result, h("p", { class: "caution" }, NO_ENGINE)), region.setAttribute("aria-busy", "false");
  return make({ isNew: !history.state?.answer });
}

file.addEventListener("change", () => openFile(file.files));
form.addEventListener("submit", (event) => (event.preventDefault(), submit()));
form.querySelector("button").disabled = false;
addEventListener("popstate", open);
addEventListener("judge:era", () => make());
if (HOST && file.files.length && !linked()) openFile(file.files); // it was picked while this script was loading
else open();
