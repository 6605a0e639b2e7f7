// Draws what can be played next, and why not the rest.

import { button, cited, h, sentence } from "./dom.js";

const MOST_LATER = 8;
const MOST_PHASES = 3;

export function prompt({ now }) {
  if (!now) return "Nothing can be played";
  if (now.winner) return now.winner === "draw" ? "The duel is a draw" : `${now.winner} has won`;
  if (!now.moves.length) return "Play has stopped here";
  if (now.at_rest) return "Nothing is pending";
  return `${now.point ? `${now.point.title}: ` : ""}${now.player} to ${now.moves[0].kind === "choice" ? "choose" : "act"}`;
}

/** `take(keys, isPlay)` is given the moves that a button stands for. */
export function moves(now, hasPlays, take) {
  const offer = ({ text, kind, keys, at }) =>
    button([at && h("small", {}, at), text], () => take(keys, kind !== "pass"), { "data-kind": kind, "data-moves": keys.join(" ") });
  const back = hasPlays && offer({ text: "Take back the last play.", kind: "pass", keys: ["back"] });
  if (!now?.moves.length) return back;
  const plays = now.later.filter(({ kind }) => kind === "play");
  const phase = now.later.filter(({ kind, keys }) => kind === "phase" && keys.length <= 3).slice(0, 1);
  const later = [...plays.slice(0, MOST_LATER), ...phase.map((each) => ({ ...each, at: null }))];
  return [
    now.moves.filter(({ kind }, index) => kind !== "phase" || index < MOST_PHASES).map(offer),
    now.may_pass_on && [
      h("h3", {}, "Further on, if both pass"),
      later.map(offer),
      plays.length > MOST_LATER && h("p", { class: "aside" }, `Pass to reach ${plays.length - MOST_LATER} more.`),
      offer({ text: "Both pass until nothing is pending.", kind: "pass", keys: ["pass-on"] }),
    ],
  ];
}

/** `insist` is given the plays that end in the one whose ruling is wanted all the same. */
export function refusals(book, now, insist) {
  const item = ({ text, why, at, rules, plays }, isEarlier) => {
    const words = [isEarlier && h("small", {}, at), h("b", {}, text), `, because ${why}.`];
    const attributes = { "data-kind": "refused", "data-plays": JSON.stringify(plays) };
    return h("div", {}, plays ? button(h("span", {}, words), () => insist(plays), attributes) : h("p", {}, words), cited(book, rules));
  };
  const told = new Set(now?.refused.map(({ text, why }) => text + why));
  const earlier = (now?.earlier ?? []).filter(({ text, why }) => !told.has(text + why) && told.add(text + why));
  if (!told.size) return h("p", {}, "No other play comes into question here.");
  return [
    h("p", { class: "aside" }, "Tap one to have it ruled at that very moment."),
    now.refused.length > 0 && [h("h3", {}, `Now: ${sentence(now.refused[0].at)}`), now.refused.map((each) => item(each, false))],
    earlier.length > 0 && [h("h3", {}, "Since the last play"), earlier.map((each) => item(each, true))],
  ];
}
