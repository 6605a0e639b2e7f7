// Practice. The address holds what is asked for: the era, a topic, a deck or cards, and for a test its seed and length.

import { button, byId, fill, isPassing, keep, options, said, styled } from "../editor/dom.js";
import { toFragment } from "../editor/link.js";
import { address, call } from "../engine.js";
import { Progress } from "./progress.js";
import { answering, drawProgress, drawQuestion } from "./question.js";
import { drawTest } from "./test-sheet.js";

const MOST_QUESTIONS = 50;
const ready = Promise.all(["../editor/editor.css", "practice.css"].map((name) => styled(new URL(name, import.meta.url))));
const newSeed = () => Math.random().toString(36).slice(2, 8);

let wish = null;
let syllabus = null;
let progress = null;
let running = null;
let again = null;

function readWish() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const count = Math.min(MOST_QUESTIONS, Math.max(1, parseInt(fields.get("n")) || 20));
  const [topic, deck, test] = ["topic", "d", "test"].map((key) => fields.get(key) ?? "");
  return { ruleset: fields.get("r") || judgeEra.name, topic, deck, cards: fields.getAll("c"), test, count };
}

function fragmentOf({ ruleset, topic, deck, cards, test, count }) {
  const pairs = [["test", test], ["n", test && count], ["topic", topic], ...cards.map((card) => ["c", card]), ["d", deck], ["r", ruleset]];
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/** Run `work` in the place of whatever was running. If it fails, the page stays as it is, and it can be tried again. */
async function run(work, words = "Working…") {
  running?.abort();
  const { signal } = (running = new AbortController());
  const status = (text, error) => {
    byId("practice").setAttribute("aria-busy", String(Boolean(text)));
    byId("pr-loading").hidden = Boolean(syllabus) || !text;
    byId("pr-status").textContent = syllabus ? text : "";
    byId("pr-alert").textContent = error ? said(error) : "";
    byId("pr-retry").hidden = !(error && isPassing(error));
  };
  again = () => run(work, words);
  status(words);
  try {
    await work(signal, status);
    if (!signal.aborted) status("");
  } catch (error) {
    if (signal.aborted) return;
    status("", error);
    if (wish) judgeEra.show(wish.ruleset);
    else if (!isPassing(error) && error.kind !== "absent") fill(byId("pr-actions"), button("Any topic, any card", widen));
  }
}

const ask = (about, request, signal) => call({ do: "practice", ruleset: about.name, cards: about.cards, ...request }, { signal });

function nextQuestion(about, topic, signal) {
  const known = about === syllabus ? progress : new Progress(about.name);
  const request = { seed: newSeed(), topic: topic || known.pick(about.topics.map(([name]) => name)), strict: Boolean(topic) };
  // When every question that can be found has been seen, the old ones come round again.
  return ask(about, { ...request, seen: known.seen }, signal).catch((error) => {
    if (error.kind !== "refused" || !known.seen.length) throw error;
    return ask(about, { ...request, seed: newSeed() }, signal);
  });
}

/** The topics come in turn, from one that the seed picks. Nothing of this browser's has a part in it. */
async function makeTest(about, { test, count, topic }, made, signal, status) {
  const first = [...test].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  while (made.length < count) {
    status(`Question ${made.length + 1} of ${count}…`);
    const [turn] = about.topics[(first + made.length) % about.topics.length];
    const request = { seed: `${test} ${made.length}`, topic: topic || turn, strict: Boolean(topic), seen: made.map(({ id }) => id) };
    try {
      made.push(await ask(about, request, signal));
    } catch (error) {
      if (error.kind !== "refused" || !made.length) throw error;
      return;
    }
  }
}

/** Show what `next` asks for. `kept` is what the page showed before a reload or Back. */
function open(next, { kept, push = false } = {}) {
  const made = [...(kept?.test ?? [])];
  run(async (signal, status) => {
    await ready;
    const about = await call({ do: "topics", ruleset: next.ruleset, deck: next.deck, cards: next.cards }, { signal });
    if (next.test) await makeTest(about, next, made, signal, status);
    const asked = next.test ? null : (kept?.asked ?? (await nextQuestion(about, next.topic, signal)));
    const given = (asked === kept?.asked ? kept.given : null) ?? null;
    [wish, syllabus, progress] = [next, about, new Progress(about.name)];
    judgeEra.show(wish.ruleset);
    keep({ asked, given, test: made, typed: kept?.typed, draft: kept?.draft }, fragmentOf(wish), { push });
    drawOptions(kept?.draft);
    await (asked ? show(asked, given) : showTest(made));
    if (push) scrollTo(0, 0);
  });
}

function drawOptions(draft) {
  fill(byId("pr-topic"), options([["", "Any, and missed ones more often"], ...syllabus.topics], wish.topic));
  byId("pr-deck").value = draft ?? wish.deck;
  byId("pr-seed").value = wish.test || byId("pr-seed").value || newSeed();
  byId("pr-count").value = wish.count;
  byId("pr-chosen").textContent = chosen().join(" · ");
  byId("pr-options").open = draft != null;
  byId("pr-body").hidden = false;
}

function chosen() {
  const cards = wish.deck ? `A deck of ${syllabus.cards.length} different cards` : syllabus.cards.join("; ") || "Any card";
  return [new Map(syllabus.topics).get(wish.topic) ?? "Any topic", cards];
}

function drawScore() {
  const total = (key) => syllabus.topics.reduce((sum, [name]) => sum + progress.of(name)[key], 0);
  const forget = () => {
    progress.forget();
    drawScore();
    byId("pr-score").focus();
  };
  byId("pr-score").textContent = total("asked") ? `Your progress: ${total("right")} right of ${total("asked")}` : "Your progress";
  fill(byId("pr-table"), drawProgress(syllabus.topics, progress, forget));
}

async function show(asked, given) {
  const link = address("editor") + (await toFragment(asked.scenario, syllabus.name));
  let isAnswered = false;
  const answer = async (choice) => {
    if (isAnswered) return;
    isAnswered = true;
    progress.record(asked, choice === asked.answer);
    keep({ given: choice });
    await show(asked, choice);
    byId("pr-result").focus({ preventScroll: true });
    byId("pr-result").querySelector(".answer").scrollIntoView({ block: "nearest" });
  };
  const typing = ({ target }) => keep({ typed: target.value });
  fill(byId("pr-test"));
  fill(byId("pr-question"), drawQuestion(syllabus, asked, given, link));
  fill(byId("pr-actions"), given === null ? answering(asked, answer, history.state?.typed, typing) : nextButton());
  byId("pr-progress").hidden = false;
  drawScore();
}

/** The button is where the answers were, so the second half of a double tap must not press it. */
function nextButton() {
  const next = ({ detail }) =>
    detail > 1 ||
    run(async (signal) => {
      const asked = await nextQuestion(syllabus, wish.topic, signal);
      keep({ asked, given: null, typed: null });
      await show(asked, null);
      byId("pr-question").focus({ preventScroll: true });
      scrollTo(0, 0);
    }, "Making a question…");
  return button("Next question", next, { class: "judge-button primary" });
}

function showTest(questions) {
  const fewer = questions.length < wish.count ? `Only ${questions.length} of ${wish.count} questions were found` : [];
  const about = [`Seed “${wish.test}”`, chosen(), fewer].flat().join(" · ");
  fill(byId("pr-question"));
  fill(byId("pr-test"), drawTest(syllabus, questions, about));
  const back = button("Back to practice", () => open({ ...wish, test: "" }, { push: true }));
  fill(byId("pr-actions"), back, button("Print", () => print(), { class: "judge-button primary" }));
  byId("pr-progress").hidden = true;
}

function widen() {
  open({ ...(wish ?? { ...readWish(), ruleset: judgeEra.name }), topic: "", deck: "", cards: [] }, { push: true });
}

function onSubmit(id, changes) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    open({ ...wish, topic: byId("pr-topic").value, deck: byId("pr-deck").value.trim(), ...changes() }, { push: true });
  });
}

onSubmit("pr-form", () => ({}));
onSubmit("pr-test-form", () => ({ test: byId("pr-seed").value.trim(), count: Number(byId("pr-count").value) }));
byId("pr-all").addEventListener("click", widen);
byId("pr-retry").addEventListener("click", () => again());
byId("pr-deck").addEventListener("input", ({ target }) => keep({ draft: target.value }));
addEventListener("judge:era", ({ detail }) => {
  const family = (name) => judgeEra.all.find((era) => era.name === name)?.family;
  const old = wish ?? readWish();
  if (detail === wish?.ruleset) return;
  open({ ...old, ruleset: detail, ...(family(detail) !== family(old.ruleset) && { topic: "", deck: "", cards: [] }) }, { push: Boolean(wish) });
});
addEventListener("popstate", () => {
  if (wish && location.hash && !location.hash.includes("=")) keep({}, fragmentOf(wish)); // a link within the page
  else open(readWish(), { kept: history.state });
});
open(readWish(), { kept: history.state });
