// Draws boards in the markup of board.css: the live one from the engine's frame, the starting one from the scenario.

import { h } from "./dom.js";
import { cardOf, entries, isBlanks } from "./scenario.js";

const ROWS = ["fighters", "supports", "hand"];
const LONG_PILE = 6;

function face(tag, piece, attributes = {}) {
  return h(
    tag,
    { class: "card", "data-kind": piece.kind, "data-position": piece.position, ...attributes },
    h("span", { class: "name" }, piece.name),
    piece.stats ? h("span", { class: "stats" }, piece.stats) : null,
    piece.marks?.length ? h("span", { class: "marks" }, piece.marks.join(", ")) : null,
  );
}

function side(player, rows, piles, status) {
  const row = ([zone, cards]) =>
    h("ul", { class: "zone", "data-role": zone.role, "aria-label": `${player}: ${zone.title}` }, cards);
  return h(
    "div",
    { class: "side", "data-player": player },
    rows.filter(([zone, cards]) => cards.length || zone.role === "fighters").map(row),
    h("div", { class: "piles" }, piles.map(([zone, cards]) => h("p", {}, h("b", {}, zone.title), " ", cards))),
    h("p", { class: "status" }, h("b", { class: "player" }, player), status),
  );
}

const life = (drawn) => [h("b", { class: "life" }, String(drawn.life)), drawn.has_turn && h("span", { class: "turn" }, "turn player")];

export function liveBoard(book, frame) {
  const zone = (id) => book.zones.find((each) => each.id === id);
  const counted = ([name, count]) => (count > 1 ? `${count} × ${name}` : name);
  const sides = [frame.b, frame.a].map((drawn) =>
    side(
      drawn.player,
      drawn.rows.map(([, id, pieces]) => [zone(id), pieces.map((piece) => face("li", piece))]),
      drawn.piles.map(([id, names]) => [zone(id), names.map(counted).join("; ")]),
      [life(drawn), drawn.counts.map(([name, count]) => h("span", {}, `${name.replaceAll("_", " ")} ${count}`))],
    ),
  );
  const link = (each, index) =>
    h("li", {}, h("b", {}, `Link ${index + 1} `), `${each.card} (${each.player})`, each.state && `, ${each.state}`);
  const chain = h("ol", { class: "ed-chain", "aria-label": "Chain" }, frame.chain.map(link));
  return [h("div", { class: "board" }, sides), frame.chain.length > 0 && chain];
}

/** Each entry is a button that calls `open(place, name)`. `frame` is null for a board that cannot exist. */
export function startingBoard(book, scenario, frame, open) {
  const sides = ["B", "A"].map((player) => {
    const drawn = frame?.[player.toLowerCase()];
    const buttons = (zone, draw) => {
      const pieces = drawn?.rows.find(([, id]) => id === zone.id)?.[2];
      let count = 0;
      return entries(scenario, player, zone).map((entry, index) => {
        const name = isBlanks(entry) ? `${entry} unknown` : String(cardOf(entry).card);
        const piece = (!isBlanks(entry) && pieces?.[count]) || { name };
        count += isBlanks(entry) ? entry : 1;
        const onclick = () => open({ player, zone, index, entry }, piece.name);
        const key = `card ${player} ${zone.id} ${index}`;
        return draw(piece, { type: "button", "data-key": key, "data-entry": JSON.stringify([book.name, entry]), onclick }, entry);
      });
    };
    const card = (piece, attributes) => h("li", {}, face("button", piece, attributes));
    const chips = (zone) => {
      const names = entries(scenario, player, zone).map((entry) => JSON.stringify(entry));
      const copies = (entry) => names.filter((name) => name === JSON.stringify(entry)).length;
      const isLong = names.length > LONG_PILE;
      const chip = (piece, attributes, entry) =>
        h("button", { class: "ed-chip", ...attributes }, isLong && copies(entry) > 1 && `${copies(entry)} × `, piece.name);
      const all = buttons(zone, chip).filter((_, index) => !isLong || names.indexOf(names[index]) === index);
      return isLong ? [h("span", { class: "ed-long" }, all)] : all;
    };
    const rows = ROWS.flatMap((role) => book.zones.filter((zone) => zone.role === role));
    const piles = book.zones.filter((zone) => !rows.includes(zone)).map((zone) => [zone, chips(zone)]);
    return side(
      player,
      rows.map((zone) => [zone, buttons(zone, card)]),
      piles.filter(([, cards]) => cards.length),
      drawn && life(drawn),
    );
  });
  return h("div", { class: "board" }, sides);
}
