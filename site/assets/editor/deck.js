// The deck sheet: what `judge deck` says of a pasted list.

import { attempt, byId, fill, h, options, pointAddress } from "./dom.js";
import { call } from "./engine.js";

const PARTS = { main: "Main deck", extra: "Extra deck", side: "Side deck" };
const IN_FULL = { must: "mandatory", may: "optional", applies: "without a chain" };
const BY_NAME = { choice: "By choice", answer: "Only in answer to a link" };
const MAX_FILE = 200000;
let books = [];
const run = (work) => attempt(byId("deck"), byId("deck-alert"), work);

const notes = (title, items) =>
  items.length > 0 && [h("h2", {}, title), h("ul", {}, items.map((item) => h("li", {}, item)))];

function timing(book, { point, title, cards }) {
  const acting = cards.filter((card) => !(card.how in BY_NAME));
  const named = ([how, lead]) => {
    const names = [...new Set(cards.filter((card) => card.how === how).map((card) => card.name))];
    return names.length > 0 && h("li", {}, `${lead}: ${names.join("; ")}.`);
  };
  return [
    h("h3", {}, point ? h("a", { href: pointAddress(book, point) }, title) : title),
    h(
      "ul",
      {},
      acting.map((card) => h("li", {}, h("b", {}, card.name), `, ${IN_FULL[card.how] ?? card.how}. ${card.text}`)),
      Object.entries(BY_NAME).map(named),
      !cards.length && h("li", {}, "Nothing in this deck acts here."),
    ),
  ];
}

function checked({ checked: list, warnings, ruleset }) {
  if (!list) return h("p", {}, `Deck sizes and card limits are not checked under ${ruleset}.`);
  const sound = `The sizes are right, and no known card breaks ${list}. Release dates are not checked.`;
  return !warnings.length && h("p", {}, sound);
}

function part(title, cards) {
  const line = ({ passcode, name, typed, count, ruled }) => [
    `${count} × ${name ?? `unknown card ${passcode ?? `"${typed}"`}`}`,
    !ruled && h("b", {}, " (cannot be ruled)"),
  ];
  return notes(`${title} (${cards.reduce((sum, card) => sum + card.count, 0)})`, cards.map(line));
}

function trust(cards) {
  const named = (level) => Object.keys(cards).filter((name) => cards[name].level === level);
  const groups = ["rulings", "ocgcore", "text", "none"].map(named).filter((names) => names.length > 0);
  return notes("Trust", groups.map((names) => `${names.join("; ")}: ${cards[names[0]].text}.`));
}

function sheet(found) {
  const book = books.find((each) => each.name === found.ruleset);
  const verdict = found.ruled === found.slots ? "legal" : "incomplete";
  return [
    h(
      "p",
      { class: "answer", "data-verdict": verdict, tabindex: -1 },
      `${found.ruled} of ${found.slots} cards can be ruled under ${found.ruleset}.`,
    ),
    checked(found),
    notes("Warnings", found.warnings),
    notes("How it was read", [...(found.title ? [`Title: ${found.title}`] : []), ...found.notes]),
    found.timing.length > 0 && [
      h("h2", {}, "Timing sheet"),
      h("p", {}, "Where each effect can be used, if its other conditions are met."),
      found.timing.map((each) => timing(book, each)),
    ],
    notes("Errata", found.errata.map((each) => [h("b", {}, each.name), ` (${each.ruleset}): ${each.text}`])),
    notes("Not modelled", found.unmodelled.map((each) => [h("b", {}, each.name), `: ${each.text}`])),
    trust(found.trust),
    Object.entries(PARTS).map(([key, title]) => part(title, found[key])),
  ];
}

async function make() {
  fill(byId("deck-result"));
  const found = await call({ do: "deck", text: byId("deck-text").value, ruleset: byId("deck-ruleset").value });
  fill(byId("deck-result"), [found, ...found.more].map(sheet));
  byId("deck-result").firstChild.focus();
}

async function openFile([file]) {
  if (!file) return;
  if (file.size > MAX_FILE) throw new Error(`"${file.name}" is too large to be a deck list.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  byId("deck-text").value = new TextDecoder(encoding).decode(bytes);
  await make();
}

byId("deck-file").addEventListener("change", (event) => run(() => openFile(event.target.files)));
byId("deck-form").addEventListener("submit", (event) => {
  event.preventDefault();
  run(make);
});

run(async () => {
  const { rulesets } = await call({ do: "rulesets" }).finally(() => (byId("deck-status").textContent = ""));
  books = rulesets.filter((book) => book.has_passcodes);
  if (!books.length) throw new Error("A deck list names cards by passcode, and no card of this site has one.");
  fill(byId("deck-ruleset"), options(books.map((book) => [book.name, book.title]), "edison"));
  byId("deck-form").hidden = false;
});
