// Draws what the engine said of a board: the answer, the rule behind it, and the steps.

import { cited, h, sentence } from "./dom.js";

export function answer({ answer: text, lead, tone }) {
  const rest = lead && text.startsWith(lead) ? text.slice(lead.length) : null;
  return h("p", { class: "answer", "data-verdict": tone }, rest === null ? sentence(text) : [h("b", {}, lead), rest]);
}

/** A source may come from a user's file, so only a web address becomes a link. */
const source = (text) =>
  text.split(/(https?:\/\/[^\s;,)]+)/).map((part, index) => (index % 2 ? h("a", { href: part, rel: "noreferrer" }, part.split("/")[2]) : part));

export const because = (grounds, first = "Because: ") =>
  grounds.map(({ statement, source: from, basis }, index) =>
    h("p", { class: "because" }, h("b", {}, index ? "And: " : first), statement, " ", h("small", {}, "(", source(from), `; ${basis})`)),
  );

export const cautions = ({ depends_on, warnings }) => [
  depends_on.map((text) => h("p", { class: "caution depends" }, `This depends on a reading, ${text}`)),
  warnings.map((text) => h("p", { class: "caution" }, text)),
];

export function steps(book, ruling) {
  const line = ({ number, text, rules }) => h("li", { value: number }, text, " ", cited(book, rules));
  return [
    ruling.groups.map((group) => [h("h3", {}, group.title), h("ol", { class: "ed-steps" }, group.lines.map(line))]),
    ruling.changes.length > 0 && [h("h3", {}, "What changed"), h("ul", {}, ruling.changes.map((text) => h("li", {}, text)))],
  ];
}

/** `eras` are `{name, says}`. Those that say the same share a sentence. */
export function differences(eras, after = () => null) {
  const sentences = [...new Set(eras.map(({ says }) => says))];
  return sentences.map((text) => {
    const names = eras.filter(({ says }) => says === text).map(({ name }) => name);
    return h("p", { class: "differs" }, h("b", {}, `${names.map(judgeEra.label).join(", ")}: `), text, " ", names.map(after));
  });
}
