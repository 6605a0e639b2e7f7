// A test to print: the questions, the cards that they name, and on a page of its own the key.

import { h } from "../editor/dom.js";
import { cardText } from "./question.js";

function question({ situation, question: text, choices }) {
  const room = choices.length ? choices.map((choice) => h("span", { class: "pr-box" }, choice)) : h("span", { class: "pr-line" }, "Answer");
  return h("li", {}, h("p", {}, situation), h("p", {}, h("b", {}, text)), h("p", { class: "pr-room" }, room));
}

function solution(topics, { topic, ruling }) {
  const [ground] = ruling.because;
  const rest = ruling.answer.slice(ruling.lead.length);
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, ruling.lead), rest),
    h("p", { class: "aside" }, `${topics.get(topic)}. `, ground?.statement),
  );
}

/** `about` says by what the same test is made again. */
export function drawTest(syllabus, questions, about) {
  const topics = new Map(syllabus.topics);
  const cards = new Map(questions.flatMap(({ cards: list }) => list.map((card) => [JSON.stringify(card), card])));
  const sorted = [...cards.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [
    h("h2", {}, `Judge test: ${judgeEra.label(syllabus.name)}`),
    h("p", { class: "aside" }, about),
    h("p", { class: "pr-room" }, h("span", { class: "pr-line" }, "Name"), h("span", { class: "pr-line" }, `Right, of ${questions.length}`)),
    h("p", { class: "aside" }, "Each play is made at the first moment at which it can be. Nothing else is played, and no other optional effect is used."),
    h("ol", { id: "pr-questions" }, questions.map(question)),
    h("h2", {}, "The cards"),
    h("div", { class: "pr-cards" }, sorted.map(cardText)),
    h("h2", { class: "new-page" }, "Key"),
    h("p", { class: "aside" }, about),
    h("ol", { id: "pr-key" }, questions.map((each) => solution(topics, each))),
  ];
}
