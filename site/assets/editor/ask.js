// The ask box: what `judge ask` says, with the boards that it ruled, the rulings that fit, and what is known of the cards.

import { attempt, byId, cited, fill, h } from "./dom.js";
import { call } from "./engine.js";

const VERDICTS = { yes: "legal", no: "illegal", depends: "incomplete", decline: "incomplete" };

const button = (label, onclick) => h("button", { type: "button", class: "judge-button", onclick }, label);

/** A source may come from a user's file, so only a web address becomes a link. */
const source = (text) => (/^https?:\/\/\S+$/.test(text) ? h("a", { href: text, rel: "noreferrer" }, text) : text);

const because = (grounds) =>
  grounds.map((ground, index) =>
    h("p", {}, h("b", {}, index ? "And: " : "Because: "), ground.statement, " ", h("small", {}, source(ground.source), ` (${ground.basis})`)),
  );

const cautions = (texts) => [...new Set(texts)].map((text) => h("p", {}, h("b", {}, "Caution: "), text));

function under(book, found, open) {
  const step = ({ text, rules }) => h("li", {}, text, " ", cited(book, rules));
  return h(
    "details",
    {},
    h("summary", {}, `Under ${book.name}: ${found.answer}`),
    h("p", {}, found.summary, " ", cited(book, found.rules)),
    found.steps.length > 0 && h("ol", {}, found.steps.map(step)),
    found.scenario && button("Change this board", () => open(found.scenario, book.name)),
  );
}

function ruling(each, label, open) {
  return h(
    "section",
    { class: "ed-offer" },
    h("p", {}, h("b", {}, `${label}. `), each.situation),
    h("p", {}, h("b", {}, each.headline)),
    because(each.because.slice(0, 1)),
    cautions(each.cautions),
    each.disputed.map((question) => h("p", {}, `This depends on a disputed reading: ${question}`)),
    button(`Open ${label.toLowerCase()}`, () => open(each.scenario, each.scenario.ruleset)),
  );
}

function facts(card) {
  return h(
    "section",
    { class: "ed-offer" },
    h("p", {}, h("b", {}, card.card), card.type && ` (${card.type})`, !card.everywhere && `, under ${card.rulesets.join(", ")}`),
    card.limits.map((limit) => h("p", {}, limit)),
    card.effects.map((effect) => h("p", {}, effect.text, " ", h("i", {}, effect.summary))),
    !card.modelled &&
      h(
        "p",
        {},
        "Its effects are not modelled.",
        card.address && [" Its public rulings: ", source(card.address)],
        card.stand_in && ` For the general rule, ask again with "${card.stand_in}".`,
      ),
  );
}

function answer(found, bookOf, open) {
  const isAnswered = found.answer !== "decline";
  const answered = Object.entries(found.rulesets).filter(([, each]) => each.answer !== "decline");
  return [
    h("p", { class: "answer", "data-verdict": VERDICTS[found.answer] }, found.summary),
    (isAnswered || found.cards.length === 0) && because(found.because),
    isAnswered && cautions(answered.flatMap(([, each]) => each.cautions ?? [])),
    found.cards.length > 0 && h("p", {}, h("b", {}, "Cards: "), found.cards.join("; ")),
    isAnswered && found.understood !== "" && h("p", {}, h("b", {}, "Understood as: "), found.understood),
    answered.map(([name, each]) => under(bookOf(name), each, open)),
    found.rulings.map((each, index) => ruling(each, `${isAnswered ? "Related ruling" : "Ruling"} ${index + 1}`, open)),
    found.facts.map(facts),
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
