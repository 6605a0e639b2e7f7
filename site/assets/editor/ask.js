// The ask box: what `judge ask` says, under every ruleset that has the cards, with the board that it ruled.

import { attempt, byId, cited, fill, h } from "./dom.js";
import { call } from "./engine.js";

const VERDICTS = { yes: "legal", no: "illegal", depends: "incomplete", decline: "incomplete" };

function under(book, found, open) {
  const step = ({ text, rules }) => h("li", {}, text, " ", cited(book, rules));
  return h(
    "details",
    {},
    h("summary", {}, `Under ${book.name}: ${found.answer}`),
    h("p", {}, found.summary, " ", cited(book, found.rules)),
    found.steps.length > 0 && h("ol", {}, found.steps.map(step)),
    found.scenario &&
      h("button", { type: "button", class: "judge-button", onclick: () => open(found.scenario, book.name) }, "Change this board"),
  );
}

function answer(found, bookOf, open) {
  const near = ({ summary, scenario, rulesets }) =>
    h("button", { type: "button", class: "judge-button", onclick: () => open(scenario, rulesets[0]) }, summary);
  return [
    h("p", { class: "answer", "data-verdict": VERDICTS[found.answer] }, found.summary),
    found.understood !== "" && h("p", {}, h("b", {}, "Understood as: "), found.understood),
    Object.entries(found.rulesets).map(([name, each]) => under(bookOf(name), each, open)),
    found.nearest.length > 0 && [h("p", {}, "The nearest rulings:"), h("div", { class: "ed-moves" }, found.nearest.map(near))],
  ];
}

/** `open(scenario, ruleset)` puts a board into the editor. */
export function listenForQuestions(bookOf, open) {
  byId("ed-ask").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(byId("editor"), byId("ed-ask-alert"), async () => {
      fill(byId("ed-asked"));
      fill(byId("ed-asked"), answer(await call({ do: "ask", question: byId("ed-question").value }), bookOf, open));
    });
  });
}
