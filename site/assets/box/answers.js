// Draws what the engine and the stored rulings say: the answer first, and then what decides it.

import { toFragment } from "../editor/link.js";
import { because } from "../editor/ruling.js";
import { address } from "../engine.js";
import { capital, h, labels } from "./dom.js";
import { cardAddress, fetched } from "./names.js";

const LEAD = /^(?:Yes|No|It depends)\./;
const TONES = { "Yes.": "legal", "No.": "illegal", "It depends.": "incomplete" };
const KINDS = { term: "Term", point: "Timing point", difference: "Eras compared", reading: "Reading", rule: "Rule", section: "Manual" };

/** Only a yes is green: an answer to "what happens?" has no colour. Each case of an "it depends" gets a line. */
function answer(text) {
  const lead = text.match(LEAD)?.[0] ?? "";
  const [first, ...cases] = text.slice(lead.length).split(lead === "It depends." ? / (?=If [^:]+: |Otherwise: )/ : /$^/);
  const branch = (each) => {
    const [, condition, said = ""] = each.match(/^([^:]*: )(.*)$/) ?? [null, each];
    const own = said.match(LEAD)?.[0] ?? "";
    return h("p", { class: "case", "data-verdict": TONES[own] ?? "none" }, condition, h("b", {}, own), said.slice(own.length));
  };
  return h("div", { class: "answer", "data-verdict": TONES[lead] ?? "none" }, h("b", {}, lead), first, cases.map(branch));
}

const cautions = (texts = []) => texts.map((text) => h("p", { class: "caution" }, text));

const differs = (eras = []) =>
  eras.map(({ rulesets, headline }) =>
    headline.startsWith("It depends. ")
      ? h("details", {}, h("summary", {}, `${labels(rulesets)}: it depends`), answer(headline))
      : h("p", { class: "differs" }, h("b", {}, `${labels(rulesets)}: `), headline),
  );

export const under = (era) => era !== judgeEra.name && h("p", { class: "notice" }, `Under ${labels([era])}, not ${labels([judgeEra.name])}.`);

function boardLink(scenario, era) {
  const link = h("a", { class: "judge-button" }, "Open this board");
  toFragment(scenario, era).then((fragment) => (link.href = address("editor") + fragment));
  return h("p", {}, link);
}

export const cardLinks = (cards) =>
  cards.length > 0 && h("ul", { class: "names", "aria-label": "Cards" }, cards.map((card) => h("li", {}, h("a", { href: cardAddress(card) }, card.name))));

/** One of the `rulings` of `ask` or `between`. */
export const offer = (each) =>
  h(
    "div",
    { class: "offer" },
    Boolean(each.title) && h("p", { class: "situation" }, h("b", {}, each.title)),
    h("p", { class: "situation" }, each.situation),
    answer(each.headline),
    differs(each.eras),
    cautions(each.cautions),
    (each.disputed ?? []).map((question) => h("p", { class: "caution depends" }, `This depends on a disputed reading: ${question}`)),
    because(each.because.slice(0, 1)),
    boardLink(each.scenario, each.scenario.ruleset),
  );

/** What `ask` says. */
export function reply(found) {
  const offers = found.rulings.map(offer);
  if (found.answer === "decline") {
    const lacking = found.facts.some((card) => !card.modelled);
    const why = lacking || !found.unread ? found.summary : capital(found.unread.replace(/^I cannot answer that: /, ""));
    const advice = offers.length ? "Each ruling below holds for the situation that it states." : "Try fewer words, or the names of two cards.";
    return [
      under(found.ruleset),
      h("div", { class: "answer", "data-verdict": "none" }, h("b", {}, "No direct answer."), " ", why),
      h("p", { class: "aside" }, advice, " You can also ", h("a", { href: `${address("editor")}#q=${encodeURIComponent(found.question)}` }, "set up the board"), "."),
      !found.cards.length && because(found.because.slice(0, 2), "The nearest rule: "),
      offers,
    ];
  }
  const own = found.rulesets[found.ruleset];
  return [
    under(found.ruleset),
    answer(found.summary),
    differs(found.eras),
    cautions(own.cautions),
    found.understood !== "" && h("p", { class: "aside" }, h("b", {}, "Understood as: "), found.understood),
    because(found.because),
    own.steps.length > 0 && h("details", {}, h("summary", {}, "The steps"), h("ol", {}, own.steps.map((step) => h("li", {}, step.text)))),
    own.scenario && boardLink(own.scenario, found.ruleset),
    offers.length > 0 && h("details", {}, h("summary", {}, "Related rulings"), offers),
  ];
}

/** A stored ruling, with the answer that its own page gives. */
export async function stored(ruling) {
  const page = new DOMParser().parseFromString(await fetched(ruling.href), "text/html");
  const eras = [...page.querySelectorAll("section.era")];
  const section = eras.find((each) => each.dataset.eras === judgeEra.name) ?? eras[0];
  const parts = [section?.querySelector(".verdict"), section?.querySelector(".because")].filter(Boolean);
  for (const link of parts.flatMap((part) => [...part.querySelectorAll("a")])) link.href = new URL(link.getAttribute("href"), ruling.href);
  return h(
    "div",
    { class: "offer" },
    section && under(section.dataset.eras),
    h("p", { class: "situation" }, h("a", { href: ruling.href }, ruling.title)),
    ruling.question !== "" && h("p", { class: "question" }, ruling.question),
    parts,
  );
}

export const rulingList = (title, rulings) =>
  rulings.length > 0 && [
    h("h2", {}, title),
    h("ul", { class: "rulings" }, rulings.map((each) => h("li", {}, h("a", { href: each.href }, each.title), h("small", {}, `Ruling · ${labels(each.eras)}`)))),
  ];

/** A card, a term or a page that was found: its address, its title, and a line that says what it is. */
export function described({ card, entry, era, href }) {
  if (card) {
    const games = new Set(judgeEra.all.map((each) => each.family));
    const own = judgeEra.all.filter((each) => each.family === card.family).map((each) => each.name);
    const notes = ["Card", games.size > 1 && !own.includes(judgeEra.name) && labels(own), card.nicknames.slice(0, 3).join(", ")];
    return { href: cardAddress(card), title: card.name, note: notes.filter(Boolean).join(" · ") };
  }
  const text = entry.kind === "section" ? "" : entry.text;
  return { href, title: entry.title, note: [KINDS[entry.kind] ?? "Page", era && labels([era]), text].filter(Boolean).join(" · ") };
}

export const hitList = (hits) =>
  hits.length > 0 &&
  h("ul", { class: "rulings" }, hits.map(described).map(({ href, title, note }) => h("li", {}, h("a", { href }, title), h("small", {}, note))));

export const meaning = ({ entry, era, href }) => [
  under(era),
  h("div", { class: "answer", "data-verdict": "none" }, h("b", {}, h("a", { href }, entry.title), ":"), " ", entry.text),
];
