// The box that adds a card. Each card that it suggests has a button for each place where it is likely to be.

import { call } from "../engine.js";
import { button, byId, h, said, update } from "./dom.js";
import { cardOf, entries, unclaimed, withCard, withEntry } from "./scenario.js";

const MOST = 4;
const PAUSE = 300;
const WHOLE_DECK = 20;

const fold = (text) =>
  text.normalize("NFKC").toLowerCase().replace(/['’.]/g, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();

const indexes = new WeakMap();

function indexOf(book) {
  if (!indexes.has(book)) {
    const familiar = new Set(book.familiar);
    const entry = (card) => ({ card, names: [card.name, ...card.nicknames].map(fold), isFamiliar: familiar.has(card.name) });
    indexes.set(book, book.cards.map(entry));
  }
  return indexes.get(book);
}

export const cardNamed = (book, name) => indexOf(book).find(({ names }) => names.includes(fold(String(name))))?.card;

/** An exact name first; then whole beginnings of words, with cards in the decks and much played ones before others. */
function matches(book, wanted, inDecks) {
  const words = wanted.split(" ");
  const rank = ({ card, names, isFamiliar }) => {
    if (names.includes(wanted)) return 0;
    if (!names.some((name) => words.every((word) => name.includes(word)))) return null;
    const begins = (text) => names.some((name) => ` ${name}`.includes(` ${text}`));
    const known = inDecks.has(card.name) ? 0 : isFamiliar ? 2 : 4;
    return 1 + known + (names.some((name) => name.startsWith(wanted)) ? 0 : words.every(begins) ? 1 : 6);
  };
  const ranked = indexOf(book).map((each) => [rank(each), each.card]).filter(([place]) => place !== null);
  return ranked.sort(([a], [b]) => a - b).slice(0, MOST);
}

/** The named cards of a player's decks, if these are a whole list and not just a few cards to be searched for. */
function listedCards(book, scenario, player) {
  const zones = book.zones.filter((zone) => ["deck", "reserve"].includes(zone.role));
  const places = zones.flatMap((zone) => entries(scenario, player, zone).map((entry, index) => ({ player, zone, index, entry })));
  return places.length >= WHOLE_DECK ? places : [];
}

export class Adding {
  #store;
  #edit;
  #drafts;
  #box = byId("ed-card");
  #timer;
  #asking;

  /** `edit(change, {note})` resolves to what went wrong, or to null. */
  constructor(store, edit, drafts) {
    [this.#store, this.#edit, this.#drafts] = [store, edit, drafts];
    this.#box.addEventListener("input", () => this.#suggest());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key === "ArrowDown") byId("ed-cards").querySelector("button")?.focus();
    });
    byId("ed-add").addEventListener("submit", (event) => {
      event.preventDefault();
      byId("ed-cards").querySelector("button")?.focus();
    });
    byId("ed-cards").addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays up for the next card
  }

  draw() {
    this.#drafts.show(this.#box, "");
    this.#suggest();
  }

  #suggest() {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    const { book, state } = this.#store;
    const [typed, wanted] = [this.#box.value.trim(), fold(this.#box.value)];
    const inDecks = new Set(["A", "B"].flatMap((player) => listedCards(book, state.scenario, player)).map(({ entry }) => cardOf(entry).card));
    const found = wanted ? matches(book, wanted, inDecks) : [];
    const cards = found.map(([, card]) => card);
    this.#list(cards);
    if (!typed || found[0]?.[0] === 0 || found.length === MOST) return;
    const { signal } = (this.#asking = new AbortController());
    const more = async () => {
      try {
        const others = (await call({ do: "card", ruleset: book.name, name: typed }, { signal })).cards;
        const isNew = (card) => !cards.some(({ name }) => name === card.name);
        this.#list([...cards, ...others.filter(isNew)], "No card has that name.");
      } catch (error) {
        if (!signal.aborted) this.#list(cards, said(error));
      }
    };
    this.#timer = setTimeout(more, PAUSE);
  }

  #list(cards, none = "") {
    const rows = cards.map((card) => this.#row(card));
    update(byId("ed-cards"), rows.length || !none ? rows : h("li", {}, none));
    byId("ed-found").textContent = cards.length ? `${cards[0].name}${cards.length > 1 ? `, and ${cards.length - 1} more` : ""}` : none;
  }

  #row(card) {
    const zones = [card.zone, card.waits].map((id) => this.#store.book.zones.find((zone) => zone.id === id)).filter(Boolean);
    const place = (player, zone) => {
      const label = `${player} ${zone.id === card.zone ? "field" : zone.role === "deck" ? "deck" : zone.title.toLowerCase()}`;
      return button(label, () => this.#add(card, player, zone), { "aria-label": `${label}: ${card.name}`, "data-zone": zone.id });
    };
    return h(
      "li",
      {},
      h("b", {}, card.name),
      card.note && h("small", {}, card.note),
      h("div", { class: "ed-places" }, ["A", "B"].map((player) => zones.map((zone) => place(player, zone)))),
    );
  }

  /** The box is emptied at once, so that a second tap finds no button, and the next name can be typed meanwhile. */
  async #add(card, player, zone) {
    const { book } = this.#store;
    const typed = this.#box.value;
    this.#drafts.drop(this.#box);
    this.draw();
    this.#box.focus({ preventScroll: true });
    const change = (scenario) => {
      if (this.#drafts.has(this.#box) && this.#box.dataset.failed === this.#box.value) this.#drafts.drop(this.#box);
      delete this.#box.dataset.failed;
      const listed = listedCards(book, scenario, player).find((each) => each.entry === card.name && each.zone !== zone);
      return withCard(unclaimed(listed ? withEntry(scenario, listed) : scenario), player, zone, card.entry ?? card.name);
    };
    if (!(await this.#edit(change, { note: card.note })) || this.#box.value) return;
    this.#drafts.set(this.#box, (this.#box.dataset.failed = typed));
    this.#suggest();
  }
}
