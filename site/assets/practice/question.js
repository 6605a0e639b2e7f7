// Draws one question, and once it is answered its ruling.

import { liveBoard } from "../editor/board.js";
import { button, h } from "../editor/dom.js";
import * as tell from "../editor/ruling.js";

export const cardText = ({ name, type, text }) => h("p", { class: "pr-card" }, h("b", {}, name), ` (${type}). ${text}`);

const fold = (title, open, ...content) => h("details", { open }, h("summary", {}, title), content);

/** `given` is the judge's answer, or null. `link` leads to the board in the editor. */
export function drawQuestion(syllabus, asked, given, link) {
  const topic = new Map(syllabus.topics).get(asked.topic);
  const mark = given === asked.answer ? "✓ You were right." : `✗ You said: ${given}. This topic will come back.`;
  return [
    h("p", { class: "pr-situation" }, asked.situation),
    h("h2", { class: "pr-asks" }, asked.question),
    given !== null &&
      h(
        "div",
        { id: "pr-result", tabindex: -1 },
        h("p", { class: "pr-mark" }, h("b", {}, mark), " ", h("span", { class: "chip" }, topic)),
        tell.answer(asked.ruling),
        tell.because(asked.ruling.because),
        asked.other && tell.differences([asked.other]),
        h("p", {}, h("a", { href: link }, "Change this board")),
        fold("Every step", false, tell.steps(syllabus, asked.ruling)),
      ),
    fold("The board at the start", given === null, liveBoard(syllabus, asked.board)),
    fold("What the cards say", false, asked.cards.map(cardText)),
  ];
}

/** The controls that take an answer. `typed` is a number that was begun before a reload. */
export function answering({ choices }, answer, typed, oninput) {
  if (choices.length) {
    const list = choices.map((choice) => button(choice, () => answer(choice), { class: "judge-button primary" }));
    return h("div", { class: "pr-choices", role: "group", "aria-label": "Your answer", "data-long": choices.some((each) => each.length > 22) }, list);
  }
  const box = h("input", { type: "number", min: 0, inputmode: "numeric", required: true, value: typed, "aria-label": "Your answer", placeholder: "A number", oninput });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(String(Number(box.value)));
  };
  return h("form", { class: "pr-choices", onsubmit }, box, h("button", { class: "judge-button primary" }, "Answer"));
}

export function drawProgress(topics, progress, forget) {
  const rows = topics.map(([name, title]) => [title, progress.of(name)]).filter(([, { asked }]) => asked);
  if (!rows.length) return h("p", {}, "No question has been answered under this era. Your progress is kept in this browser only.");
  const row = ([title, { asked, right, owed }]) =>
    h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, `${right} of ${asked}`), h("td", {}, owed ? "more often" : "as usual"));
  const head = h("tr", {}, ["Topic", "Right", "Comes"].map((text) => h("th", { scope: "col" }, text)));
  return [
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows.sort(([, a], [, b]) => b.owed - a.owed).map(row))),
    button("Forget my progress", forget),
  ];
}
