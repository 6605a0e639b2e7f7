// The sheet that opens on a card of the starting board. One tap turns the card, moves it or removes it.

import { cardNamed } from "./adding.js";
import { button, byId, choices, field, fill, h, options, said, sentence } from "./dom.js";
import { cardOf, changed, entries, isBlanks, unclaimed, withCard, withEntry } from "./scenario.js";

const ON_FIELD = ["fighters", "supports"];
const ORDER = [...ON_FIELD, "hand", "graveyard", "banished", "deck", "reserve"];
const KEPT_OFF_FIELD = ["card", "id", "define", "effects"];
const number = (text) => (text === "" ? undefined : Number(text));
const numberBox = (attributes) => h("input", { type: "number", min: 0, inputmode: "numeric", ...attributes });

/** `place` is `{player, zone, index, entry}`. `edit(change)` resolves to what went wrong, or to null. */
export function openSheet(book, scenario, place, name, edit) {
  const dialog = byId("ed-dialog");
  const { entry, zone } = place;
  const alert = h("p", { class: "alert", role: "alert" });
  let isWaiting = false;
  const apply = async (change) => {
    if (isWaiting) return;
    isWaiting = true;
    const fault = await edit((old) => change(unclaimed(old)));
    isWaiting = false;
    if (fault) alert.textContent = said(fault);
    else if (alert.isConnected) dialog.close();
  };
  const replace = (...by) => apply((old) => withEntry(old, place, ...by));
  const move = (player, to) => apply((old) => withCard(withEntry(old, place), player, to, movedTo(book, zone, to, entry)));
  const details = isBlanks(entry) ? blanksControls(entry) : cardControls(book, scenario, place, name);
  const onsubmit = (event) => {
    event.preventDefault();
    replace(details.read());
  };
  const form = h("form", { onsubmit }, details.fields, h("button", { class: "judge-button primary" }, "Done"));
  fill(
    dialog,
    h("h2", { id: "ed-dialog-heading", tabindex: -1, autofocus: true }, isBlanks(entry) ? "Unknown cards" : name),
    isBlanks(entry)
      ? form
      : [positions(place, replace), destinations(book, place, name, move), h("details", {}, h("summary", {}, "More"), form)],
    alert,
    h("div", { class: "ed-tools" }, button("Remove", () => replace()), button("Close", () => dialog.close())),
  );
  dialog.showModal();
}

function positions({ zone, entry }, replace) {
  if (!ON_FIELD.includes(zone.role) || zone.positions.length < 2) return null;
  const [usual, card] = [zone.positions[0], cardOf(entry)];
  const turn = (position) => replace(changed(card, { position: position === usual ? undefined : position }));
  const pairs = zone.positions.map((each) => [each, sentence(each)]);
  return h("div", { class: "switch", role: "group", "aria-label": "Position" }, choices("position", pairs, card.position ?? usual, turn));
}

function destinations(book, place, name, move) {
  const card = cardNamed(book, name);
  const waits = book.zones.find((zone) => zone.id === card?.waits);
  const fits = (zone) => {
    if (!card || zone === place.zone) return true;
    if (ON_FIELD.includes(zone.role)) return zone.id === card.zone;
    if (!waits || (zone.holds?.length && !zone.holds.includes(card.kind))) return false;
    return ["hand", "reserve"].includes(zone.role) ? zone === waits : zone.role !== "deck" || waits.role !== "reserve";
  };
  const zones = ORDER.flatMap((role) => book.zones.filter((zone) => zone.role === role && fits(zone)));
  const to = (player, zone) => {
    const isHere = player === place.player && zone === place.zone;
    return button(`${player} ${zone.title.toLowerCase()}`, () => move(player, zone), { "aria-pressed": String(isHere), class: null });
  };
  const buttons = zones.map((zone) => ["A", "B"].map((player) => to(player, zone)));
  return [h("h3", { id: "ed-move-heading" }, "Move to"), h("div", { class: "switch ed-grid", role: "group", "aria-labelledby": "ed-move-heading" }, buttons)];
}

/** How a card lies on the field is left behind there. A card of the user's own keeps its stats. */
function movedTo(book, from, to, entry) {
  const kept = [...KEPT_OFF_FIELD, ...book.stats.map(([key]) => key)];
  return from === to ? entry : Object.fromEntries(Object.entries(cardOf(entry)).filter(([key]) => kept.includes(key)));
}

function blanksControls(count) {
  const box = numberBox({ value: count, required: true });
  return { fields: field("How many", box), read: () => Number(box.value) };
}

/** The fields for one card, and `read`, which gives its entry as they then stand. */
function cardControls(book, scenario, { zone, entry }, name) {
  const card = cardOf(entry);
  const [fields, readers] = [[], {}];
  const add = (key, label, control, read = (value) => value || undefined) => {
    fields.push(field(label, control));
    readers[key] = () => read(control.value);
  };
  const choose = (key, label, usual, values) =>
    add(key, label, h("select", {}, options([["", usual], ...values.map((value) => [value, value])], card[key])));
  const fighters = book.zones.find((each) => each.role === "fighters");
  if (book.stats.some(([key]) => key in card)) {
    for (const [key, title] of book.stats) add(key, title, numberBox({ value: card[key] }), number);
  }
  if (ON_FIELD.includes(zone.role)) {
    const arrived = h("select", {}, options([["", "earlier"], ["yes", "this turn"]], card.this_turn && "yes"));
    add("this_turn", "Arrived", arrived, (value) => Boolean(value) || undefined);
    if (typeof card.counters !== "object") add("counters", "Counters", numberBox({ value: card.counters }), number);
    choose("owner", "Owner", "its controller", ["A", "B"]);
  }
  const forms = cardNamed(book, name)?.forms ?? [];
  if (zone === fighters && forms.length) choose("form", "Form", "base", forms);
  if (zone.role === "supports") {
    const hosts = ["A", "B"].flatMap((player) => entries(scenario, player, fighters).map(cardOf));
    const names = [card.attached_to, ...hosts.map((host) => host.id ?? host.card)].filter((each) => each != null);
    choose("attached_to", "Attached to", "nothing", [...new Set(names.map(String))]);
  }
  add("id", "Label for this copy", h("input", { type: "text", value: card.id }));
  const read = () => changed(card, Object.fromEntries(Object.entries(readers).map(([key, get]) => [key, get()])));
  return { fields: h("div", { class: "ed-grid" }, fields), read };
}
