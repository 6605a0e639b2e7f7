// The deck sheet: what `judge deck` says of a pasted list.

import { attempt, byId, fill, h, options, pointAddress } from "./dom.js";
import { call } from "./engine.js";

const PARTS = { main: "Main deck", extra: "Extra deck", side: "Side deck" };
const HOW = { must: "must act", may: "may act" };
const MAX_FILE = 200000;
let books = [];
const run = (work) => attempt(byId("deck"), byId("deck-alert"), work);

const notes = (title, items) =>
  items.length > 0 && [h("h2", {}, title), h("ul", {}, items.map((item) => h("li", {}, item)))];

function timing(book, { point, title, cards }) {
  const acting = cards.filter((card) => card.how in HOW);
  const fast = [...new Set(cards.filter((card) => !(card.how in HOW)).map((card) => card.name))];
  return [
    h("h3", {}, h("a", { href: pointAddress(book, point) }, title)),
    h(
      "ul",
      {},
      acting.map((card) => h("li", {}, h("b", {}, card.name), ` ${HOW[card.how]}. ${card.text}`)),
      fast.length > 0 && h("li", {}, `May be activated by choice: ${fast.join("; ")}.`),
      !cards.length && h("li", {}, "Nothing in this deck acts here."),
    ),
  ];
}

function part(title, cards) {
  const line = ({ passcode, name, count, ruled }) => [
    `${count} × ${name ?? `unknown card ${passcode}`}`,
    !ruled && h("b", {}, " (cannot be ruled)"),
  ];
  return notes(`${title} (${cards.reduce((sum, card) => sum + card.count, 0)})`, cards.map(line));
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
    notes("Warnings", found.warnings),
    found.timing.length > 0 && [h("h2", {}, "In a battle"), found.timing.map((each) => timing(book, each))],
    notes("Errata", found.errata.map((each) => [h("b", {}, each.name), ` (${each.ruleset}): ${each.text}`])),
    notes("Not modelled", found.unmodelled.map((each) => [h("b", {}, each.name), `: ${each.text}`])),
    Object.entries(PARTS).map(([key, title]) => part(title, found[key])),
  ];
}

async function make() {
  fill(byId("deck-result"));
  const found = await call({ do: "deck", text: byId("deck-text").value, ruleset: byId("deck-ruleset").value });
  fill(byId("deck-result"), sheet(found));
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
