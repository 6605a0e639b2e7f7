// Draws what the engine said: the next moves, why not the rest, and the ruling.

import { cited, h, sentence } from "./dom.js";

export function prompt({ now, ruling }) {
  if (!now) return `Nothing can be played: ${ruling.answer}`;
  if (now.winner) return now.winner === "draw" ? "The duel is a draw." : `${now.winner} has won.`;
  if (!now.moves.length) return "Play has stopped: the ruling says why. Undo takes back the last play.";
  return `${now.point ? `${now.point.title}: ` : ""}${now.player} to ${now.moves[0].kind === "choice" ? "choose" : "act"}.`;
}

/** `take` is given the number of the move that is tapped, or "pass-on". */
export function moves(now, take) {
  const button = (move, kind, ...content) =>
    h("button", { type: "button", class: "judge-button", "data-kind": kind, onclick: () => take(move) }, content);
  const late = () => h("small", {}, " The ruling takes it at the first chance here.");
  return [
    now?.moves.map((move, index) => button(index, move.kind, move.text, move.late && late())),
    now?.may_pass_on && button("pass-on", "pass", "Both pass until nothing is pending."),
  ];
}

/** `insist` is given the play whose ruling is wanted all the same. */
export function refusals(book, now, insist) {
  const item = ({ text, why, rules, play }) =>
    h(
      "li",
      {},
      h("b", {}, text),
      `, because ${why}. `,
      cited(book, rules),
      play && h("button", { type: "button", class: "ed-chip", onclick: () => insist(play) }, "Rule this play"),
    );
  return now?.refused.length ? now.refused.map(item) : h("li", {}, "No other play comes into question here.");
}

export function eras(ruleset, found, switchTo) {
  const button = ({ name, verdict, differs }) =>
    h(
      "button",
      {
        type: "button",
        class: "judge-button",
        "aria-pressed": String(name === ruleset),
        "data-key": `era ${name}`,
        onclick: () => switchTo(name),
      },
      name,
      h("small", {}, verdict === "error" ? " cannot be ruled" : differs ? ` ${verdict}, differs` : ` ${verdict}`),
    );
  return found.length > 1 && h("div", { class: "ed-row ed-eras", role: "group", "aria-label": "Era" }, found.map(button));
}

export function because(grounds) {
  const ground = ({ statement, source, basis }, index) =>
    h("p", { class: "because" }, h("b", {}, index ? "And: " : "Because: "), statement, " ", h("i", {}, `(${source}; ${basis})`));
  return grounds.map(ground);
}

export function steps(book, ruling) {
  const line = ({ number, text, rules }) => h("li", { value: number }, text, " ", cited(book, rules));
  return [
    h("p", { class: "answer", "data-verdict": ruling.verdict }, sentence(ruling.answer)),
    because(ruling.because),
    ruling.depends_on.map((text) => h("p", {}, `This depends on a reading, ${text}`)),
    ruling.warnings.map((text) => h("p", {}, `Note: ${text}`)),
    ruling.groups.map((group) => [h("h3", {}, group.title), h("ol", {}, group.lines.map(line))]),
    ruling.changes.length > 0 && [h("h3", {}, "What changed"), h("ul", {}, ruling.changes.map((text) => h("li", {}, text)))],
  ];
}
