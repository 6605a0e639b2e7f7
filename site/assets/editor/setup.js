// The controls of the starting board. Each calls `edit(change)`, where `change` makes a new scenario from the old.

import { startingBoard } from "./board.js";
import { combobox } from "./combobox.js";
import { byId, field, fill, h, options } from "./dom.js";
import { cardOf, changed, entries, isBlanks, mapping, withSide, withZone } from "./scenario.js";

const PLAYERS = [["A", "A"], ["B", "B"]];
const number = (text) => (text === "" ? undefined : Number(text));
const numberBox = (attributes) => h("input", { type: "number", min: 0, inputmode: "numeric", ...attributes });

export class Setup {
  #edit;
  #book = null;
  #scenario = {};
  #zoneIsChosen = false;

  constructor(edit) {
    this.#edit = edit;
    combobox(byId("ed-card"), byId("ed-cards"), () => this.#book.cards, (card) => this.#suggestZone(card));
    byId("ed-zone").addEventListener("change", () => (this.#zoneIsChosen = true));
    byId("ed-add").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add(event.submitter?.value ?? "A");
    });
  }

  draw(book, scenario, frame) {
    if (book !== this.#book) {
      const zones = [...book.zones].sort((a, b) => (b.role === "fighters") - (a.role === "fighters"));
      fill(byId("ed-zone"), options(zones.map((zone) => [zone.id, zone.title]), byId("ed-zone").value));
      fill(byId("ed-stats"), book.stats.map(([name, title]) => field(title, numberBox({ name }))));
    }
    [this.#book, this.#scenario] = [book, scenario];
    fill(byId("ed-start"), startingBoard(book, scenario, frame, (...place) => this.#open(...place)));
    fill(byId("ed-settings"), this.#settings(frame), this.#more());
  }

  #suggestZone(card) {
    const zone = this.#book.zones.find((each) => each.id === byId("ed-zone").value);
    const onField = ["fighters", "supports"].includes(zone.role);
    if (card.zone && (onField || !this.#zoneIsChosen)) byId("ed-zone").value = card.zone;
  }

  async #add(player) {
    const [box, boxes] = [byId("ed-card"), [...byId("ed-stats").querySelectorAll("input")]];
    const card = box.value.trim();
    const known = this.#book.cards.find((each) => each.name.toLowerCase() === card.toLowerCase());
    if (known) this.#suggestZone(known);
    const zone = this.#book.zones.find((each) => each.id === byId("ed-zone").value);
    const stats = byId("ed-own").open ? boxes.map((each) => [each.name, number(each.value)]) : [];
    const entry = changed({ card: /^[1-9]\d{0,2}$/.test(card) ? Number(card) : card }, Object.fromEntries(stats));
    const add = (list) => (zone.role === "deck" ? [entry, ...list] : [...list, entry]);
    if (!(await this.#edit((scenario) => withZone(scenario, player, zone, add)))) return;
    if (box.value.trim() === card) for (const each of [box, ...boxes]) each.value = "";
    this.#zoneIsChosen = false;
  }

  /** A labelled control whose value, once changed, goes to `change(scenario, value)`. */
  #setting(label, control, change) {
    control.dataset.key = `setting ${label}`;
    control.addEventListener("change", () => this.#edit((scenario) => change(scenario, control.value)));
    return field(label, control);
  }

  #count(player, key, title, placeholder) {
    const box = numberBox({ value: mapping(this.#scenario[player])[key], placeholder });
    return this.#setting(`${title} of ${player}`, box, (old, value) => withSide(old, player, { [key]: number(value) }));
  }

  #settings(frame) {
    const { turn, phase = "main" } = this.#scenario;
    const choice = (label, key, pairs, chosen) =>
      this.#setting(label, h("select", {}, options(pairs, chosen)), (old, value) => changed(old, { [key]: value }));
    return h(
      "div",
      { class: "ed-grid" },
      choice("Turn player", "turn", PLAYERS, turn),
      choice("Phase", "phase", this.#book.phases, phase),
      ["A", "B"].map((player) => this.#count(player, "life", "Life", frame?.[player.toLowerCase()].life)),
    );
  }

  #more() {
    const { title, turn_number, readings } = this.#scenario;
    const reading = ({ id, question, answers, value: usual }) =>
      this.#setting(
        question,
        h("select", {}, options(answers.map((each) => [each, each]), mapping(readings)[id] ?? usual)),
        (old, value) => changed(old, { readings: changed(old.readings, { [id]: value === usual ? undefined : value }) }),
      );
    return h(
      "details",
      { id: "ed-more", open: byId("ed-more")?.open },
      h("summary", {}, this.#book.readings.length ? "Title, counts and readings" : "Title and turn number"),
      this.#setting("Title", h("input", { type: "text", value: title }), (old, value) =>
        changed(old, { title: value || undefined }),
      ),
      h(
        "div",
        { class: "ed-grid" },
        this.#book.resources.map(([key, name]) => ["A", "B"].map((player) => this.#count(player, key, name))),
        this.#setting("Turn number", numberBox({ value: turn_number, placeholder: "mid-game" }), (old, value) =>
          changed(old, { turn_number: number(value) }),
        ),
      ),
      this.#book.readings.map(reading),
    );
  }

  #open(player, zone, index) {
    const dialog = byId("ed-dialog");
    const entry = entries(this.#scenario, player, zone)[index];
    const controls = isBlanks(entry) ? blanksControls(entry) : cardControls(this.#book, this.#scenario, zone, entry);
    const alert = h("p", { class: "ed-alert", role: "alert" });
    const replace = async (...by) => {
      const change = (scenario) => withZone(scenario, player, zone, (list) => list.toSpliced(index, 1, ...by));
      await this.#edit(change, alert, () => dialog.close());
    };
    const button = (text, attributes) => h("button", { class: "judge-button", ...attributes }, text);
    const submit = (event) => {
      event.preventDefault();
      replace(controls.read());
    };
    const form = h(
      "form",
      { onsubmit: submit },
      h("h2", { id: "ed-dialog-heading" }, isBlanks(entry) ? "Unknown cards" : String(cardOf(entry).card)),
      controls.fields,
      alert,
      h(
        "div",
        { class: "ed-row" },
        button("Done"),
        button("Remove", { type: "button", onclick: () => replace() }),
        button("Cancel", { type: "button", onclick: () => dialog.close() }),
      ),
    );
    fill(dialog, form);
    dialog.showModal();
  }
}

function blanksControls(count) {
  const box = numberBox({ value: count, required: true });
  return { fields: field("How many", box), read: () => Number(box.value) };
}

/** The fields for one card, and `read`, which gives its entry as they then stand. */
function cardControls(book, scenario, zone, entry) {
  const card = cardOf(entry);
  const [fields, readers] = [[], {}];
  const add = (key, label, control, read = (value) => value || undefined) => {
    fields.push(field(label, control));
    readers[key] = () => read(control.value);
  };
  const choose = (key, label, usual, values, chosen = card[key]) => {
    const pairs = [["", usual], ...values.map((value) => [value, value])];
    add(key, label, h("select", {}, options(pairs, chosen)));
  };
  const fighters = book.zones.find((each) => each.role === "fighters");
  if (zone === fighters || zone.role === "supports") {
    const [usual, ...others] = zone.positions;
    if (others.length) choose("position", "Position", usual, others);
    const arrived = h("select", {}, options([["", "earlier"], ["yes", "this turn"]], card.this_turn && "yes"));
    add("this_turn", "Arrived", arrived, (value) => Boolean(value) || undefined);
    add("counters", "Counters", numberBox({ value: card.counters }), number);
    choose("owner", "Owner", "its controller", ["A", "B"]);
  }
  const forms = book.cards.find((each) => each.name === card.card)?.forms ?? [];
  if (zone === fighters && forms.length) choose("form", "Form", "base", forms);
  if (zone.role === "supports") {
    const hosts = ["A", "B"].flatMap((player) => entries(scenario, player, fighters).map(cardOf));
    const names = [card.attached_to, ...hosts.map((host) => host.id ?? host.card)].filter((name) => name != null);
    choose("attached_to", "Attached to", "nothing", [...new Set(names.map(String))]);
  }
  for (const [key, title] of book.stats) if (key in card) add(key, title, numberBox({ value: card[key] }), number);
  add("id", "Label for this copy", h("input", { type: "text", value: card.id }));
  const read = () => changed(card, Object.fromEntries(Object.entries(readers).map(([key, get]) => [key, get()])));
  return { fields: h("div", { class: "ed-grid" }, fields), read };
}
