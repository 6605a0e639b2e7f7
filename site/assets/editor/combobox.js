// A text box that suggests cards by name or nickname, as an ARIA combobox.

import { fill, h } from "./dom.js";

const MOST = 8;
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/['’.]/g, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();

function suggestions(cards, typed) {
  const wanted = fold(typed);
  if (!wanted) return [];
  const rank = (card) => {
    const names = [card.name, ...card.nicknames].map(fold);
    return [
      names.includes(wanted),
      names.some((name) => name.startsWith(wanted)),
      names.some((name) => ` ${name}`.includes(` ${wanted}`)),
      names.some((name) => wanted.split(" ").every((word) => name.includes(word))),
    ].indexOf(true);
  };
  const ranked = cards.map((card) => [rank(card), card]).filter(([place]) => place >= 0);
  return ranked.sort(([a], [b]) => a - b).slice(0, MOST).map(([, card]) => card);
}

/** `cards()` gives what may be suggested, and `choose(card)` is called with the one that is picked. */
export function combobox(input, list, cards, choose) {
  let shown = [];
  let active = 0;

  function show(found, index = 0) {
    [shown, active] = [found, index];
    const option = (card, i) =>
      h(
        "li",
        { id: `${list.id}-${i}`, role: "option", "aria-selected": String(i === active), onclick: () => pick(card) },
        card.name,
        h("small", {}, card.kind),
      );
    fill(list, shown.map(option));
    list.hidden = !shown.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    if (list.hidden) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${list.id}-${active}`);
  }

  function pick(card) {
    input.value = card.name;
    show([]);
    choose(card);
  }

  input.addEventListener("input", () => show(suggestions(cards(), input.value)));
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus, and the list stays
  input.addEventListener("keydown", (event) => {
    if (!shown.length) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) show(shown, (active + step + shown.length) % shown.length);
    else if (event.key === "Enter") pick(shown[active]);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
}
