// Finds cards, terms and pages by what is typed. It needs no engine: judge/publish/finder.py writes what it searches.

import { ROOT, address, working } from "../engine.js";

const MAX_SECONDS = 20;
const KINDS = { term: 0.6, page: 0.5, ruleset: 0.5, difference: 0.4, point: 0.3, reading: 0.1 };
const BETWEEN = /\s*\+\s*|\s+(?:vs\.?|versus)(?:\s+|$)/i;
const JOINING = new Set(["and", "with", "against", "v", "x", "on", "into"]);
const SMALL = new Set("a an the of to in on for and or is it i my me can do does what when if with be".split(" "));
export const EXACT = 10;
const WHOLE_WORDS = 2;

export const fold = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’.]/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();

export const isQuestion = (text) =>
  /\S \S.*\?|^\s*(can|could|may|does|do|did|is|are|will|would|what|when|why|how|who|which|where|if|i|my) \S+ \S/i.test(text);

export async function fetched(url) {
  try {
    const response = await working(fetch(url, { signal: AbortSignal.timeout(MAX_SECONDS * 1000) }));
    if (response.ok) return await response.text();
  } catch {
    // told below, in words for a reader
  }
  throw new Error("The site cannot be reached. Try again when it is back.");
}

/** Loads a file once. A failure is not kept, so that the next try may succeed. */
function loader(name, prepare) {
  let loading;
  const load = async () => prepare(JSON.parse(await fetched(new URL(name, import.meta.url))));
  return () => (loading ??= load().catch((error) => ((loading = null), Promise.reject(error))));
}

const entry = ([kind, title, text, also, places]) => ({ kind, title, text, places, keys: [title, ...also, ...(kind === "rule" ? [title.replaceAll(".", " ")] : [])].map((each) => ` ${fold(each)} `) });

export const names = loader("names.json", ({ games, entries }) => ({
  cards: games.flatMap(({ family, folder, cards }) =>
    cards.map(([name, nicknames, fame, page]) => {
      const keys = [name, ...nicknames].map((each) => ` ${fold(each)} `);
      return { name, nicknames, fame, family, folder, page, keys, squeezed: keys[0].replaceAll(" ", "") };
    }),
  ),
  entries: entries.map(entry),
}));

export const texts = loader("texts.json", ({ rulings, entries }) => ({
  rulings: rulings.map(([page, title, question, eras, cards]) => ({ page, title, question, eras, cards })),
  entries: entries.map(entry),
}));

export function cardAddress({ name, folder, page }) {
  const slug = () => name.toLowerCase().replaceAll("'", "").replace(/[^a-z0-9]+/g, "-").slice(0, 80).replace(/^-|-$/g, "");
  return address("cards", folder, page ?? slug());
}

/** A small word must be whole, unless it is the last and so may still be being typed. */
const starts = (wanted) => wanted.split(" ").map((word, i, all) => ` ${word}${word.length < 4 && i < all.length - 1 ? " " : ""}`);

/** How well any of `keys` fits: `EXACT` or more if one is just what was typed, and 0 if none does. */
function fit(keys, wanted, words) {
  let best = 0;
  keys.forEach((key, index) => {
    const at = key.indexOf(` ${wanted}`);
    if (at < 0) return (best = Math.max(best, words.length > 1 && words.every((word) => key.includes(word)) ? 0.5 : 0));
    if (key.length === wanted.length + 2) return (best = Math.max(best, EXACT + (index ? 0 : 5)));
    best = Math.max(best, (key[at + wanted.length + 1] === " " ? WHOLE_WORDS : 1.4) + (at ? 0 : 0.3));
  });
  return best;
}

/** Whether one letter added, dropped, changed or swapped makes `a` into `b`. */
function isOneSlipFrom(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x[1] + x[0] + x.slice(2) === y;
}

const chosenFamily = () => judgeEra.all.find((era) => era.name === judgeEra.name).family;

/** `{card, fit, score}`, the best first. Of those that fit alike, the most played comes first. */
export function matchCards(cards, typed, { mending = true } = {}) {
  const wanted = fold(typed);
  if (!wanted) return [];
  const [words, squeezed, family] = [starts(wanted), wanted.replaceAll(" ", ""), chosenFamily()];
  const scored = (fits) =>
    cards.flatMap((card) => {
      const found = fits(card);
      return found ? { card, fit: found, score: found + card.fame / 80 + (card.family === family) - card.name.length / 500 } : [];
    });
  let found = scored((card) => fit(card.keys, wanted, words) || (card.squeezed === squeezed ? EXACT : 0));
  if (!found.length && mending && words.length < 6) {
    const has = (key, word) => key.includes(` ${word}`) || (word.length > 3 && key.split(" ").some((own) => isOneSlipFrom(word, own)));
    const typedWords = wanted.split(" ");
    found = scored((card) => (card.keys.some((key) => typedWords.every((word) => has(key, word))) ? 0.1 : 0));
  }
  return found.sort((a, b) => b.score - a.score);
}

/** Up to `most` cards, each with its `name`, `nicknames` and `family`. */
export async function suggest(typed, most = 8) {
  return matchCards((await names()).cards, typed).slice(0, most).map((each) => each.card);
}

/** The ways to read `typed` as two to four cards, the likeliest first. The last name may be unfinished. */
export function matchGroups(cards, typed, most = 5) {
  const parts = typed.split(BETWEEN).filter((part) => part.trim());
  if (parts.length > 1) {
    const firsts = parts.slice(0, -1).map((part) => matchCards(cards, part)[0]?.card);
    const lasts = firsts.includes(undefined) || parts.length > 4 ? [] : matchCards(cards, parts.at(-1));
    return lasts.slice(0, most).map(({ card }) => [...firsts, card]);
  }
  const words = fold(typed).split(" ");
  const found = [];
  for (let at = 1; at < words.length && words.length <= 14; at++) {
    const sides = [words.slice(0, at), words.slice(at + JOINING.has(words[at]))];
    if (sides.some((side) => side.every((word) => SMALL.has(word)))) continue;
    const [first] = matchCards(cards, sides[0].join(" "), { mending: false });
    if (!first || first.fit < WHOLE_WORDS) continue;
    const seconds = matchCards(cards, sides[1].join(" "), { mending: first.fit >= EXACT });
    for (const second of seconds.filter(({ card }) => card.family === first.card.family).slice(0, most)) {
      found.push({ group: [first.card, second.card], score: first.score + second.score });
    }
  }
  return found.sort((a, b) => b.score - a.score).slice(0, most).map((each) => each.group);
}

export const isList = (typed) => BETWEEN.test(typed);

/** The cards that a sentence names beyond doubt: by a whole name or nickname, or by a word that one familiar card has. */
export function cardsIn(cards, typed) {
  const words = fold(typed).split(" ").slice(0, 80);
  const byKey = new Map([...cards].sort((a, b) => a.fame - b.fame).flatMap((card) => card.keys.map((key) => [key.trim(), card])));
  const familiar = cards.filter((card) => card.fame >= 50);
  const found = new Set();
  for (let at = 0; at < words.length; at++) {
    const length = [8, 7, 6, 5, 4, 3, 2, 1].find((n) => at + n <= words.length && byKey.has(words.slice(at, at + n).join(" ")));
    const having = length || words[at].length < 5 ? [] : familiar.filter((card) => card.keys[0].includes(` ${words[at]} `));
    if (length) found.add(byKey.get(words.slice(at, (at += length - 1) + 1).join(" ")));
    else if (having.length === 1 && cards.filter((card) => card.keys[0].includes(` ${words[at]} `)).length < 3) found.add(having[0]);
  }
  return [...found];
}

/** The era that `typed` names, or else the chosen one; and the other words. */
function apartFromEra(typed) {
  const text = ` ${fold(typed)} `;
  for (const { name, label } of judgeEra.all) {
    const named = [label, name].map((each) => ` ${fold(each)} `).find((each) => text.includes(each) && each !== text);
    if (named) return [name, text.replace(named, " ").trim()];
  }
  return [judgeEra.name, text.trim()];
}

/** Each with its `href` and `era`. What the wanted era has hides what the others have by that title. */
function placed(found, wanted) {
  const seen = new Set();
  return found
    .map((each) => {
      const { places } = each.entry;
      const era = [wanted, ""].find((name) => name in places) ?? Object.keys(places).at(-1);
      return { ...each, era, href: new URL(places[era], ROOT).href, score: each.score + [wanted, ""].includes(era) };
    })
    .sort((a, b) => b.score - a.score)
    .filter(({ entry: { kind, title } }) => !seen.has(kind + title) && seen.add(kind + title));
}

/** Terms, pages and timing points, by name. */
export function matchEntries(entries, typed) {
  const [era, wanted] = apartFromEra(typed);
  const words = starts(wanted);
  const found = entries.map((each) => ({ entry: each, fit: wanted ? fit(each.keys, wanted, words) : 0 })).filter((each) => each.fit);
  return placed(found.map((each) => ({ ...each, score: each.fit + (KINDS[each.entry.kind] ?? 0) + 0.6 })), era);
}

/** Those of `items` whose text has most of the words that matter, each with the `share` that it has. */
function having(items, typed, textOf) {
  const stem = (word) => (word.length > 4 ? word.replace(/(ing|ed|es|s|e)$/, "") : word.length < 4 ? `${word} ` : word);
  const words = [...new Set(typed.split(" "))].filter((word) => word && !SMALL.has(word)).slice(0, 30).map((word) => ` ${stem(word)}`);
  return items.map((item) => {
    item.words ??= ` ${fold(textOf(item))} `;
    return { item, share: words.filter((word) => item.words.includes(word)).length / (words.length || 1) };
  });
}

/** Rules and parts of the manual, by their text. */
export function searchEntries(entries, typed) {
  const [era, wanted] = apartFromEra(typed);
  const found = having(entries, wanted, (each) => `${each.keys.join("")} ${each.text}`).filter(({ share }) => share > 0.7);
  const score = ({ item, share }) => share + fit(item.keys, wanted, starts(wanted)) + (item.kind === "rule");
  return placed(found.map((each) => ({ entry: each.item, score: score(each) })), era);
}

/** The rulings with all of the `held` cards, or without any, with most of the words. `isAbout` if it names them all. */
export function searchRulings(rulings, cards, held, typed) {
  const [era, wanted] = apartFromEra(typed);
  const numbers = held.map((card) => cards.indexOf(card));
  const fitting = rulings.filter((ruling) => numbers.every((number) => ruling.cards.includes(number)));
  const marks = held.map((card) => card.keys.flatMap((key) => key.split(" ")).filter((word) => word.length > 2 && !SMALL.has(word)));
  return having(fitting, wanted, (each) => `${each.title} ${each.question}`)
    .filter(({ share }) => held.length || share > 0.7)
    .map(({ item, share }) => {
      const namesAll = (text) => marks.every((words) => words.some((word) => text.includes(` ${word}`)));
      const [isAbout, isInTitle] = [namesAll(item.words), namesAll(` ${fold(item.title)}`)];
      const isOwn = item.eras.includes(era);
      return { ...item, isAbout, isOwn, href: address("rulings", item.page), score: 3 * isOwn + isAbout + isInTitle + 3 * share - item.cards.length / 20 };
    })
    .sort((a, b) => b.score - a.score);
}
