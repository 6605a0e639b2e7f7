// Builds elements. Text only ever becomes a text node, so nothing that a user typed is read as markup.

import { address } from "../engine.js";

export const byId = (id) => document.getElementById(id);

/** `h("a", {href, onclick}, ...children)`. Attributes and children that are false, null or undefined are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
}

/**
 * As `fill`, but a child that would look the same stays, so that an answer which comes in the middle of a tap does not
 * take the button from under the finger. All that a listener depends on must therefore be in an attribute.
 */
export function update(element, ...children) {
  const wanted = [...h("div", {}, children).childNodes];
  while (element.childNodes.length > wanted.length) element.lastChild.remove();
  wanted.forEach((child, index) => {
    const old = element.childNodes[index];
    if (!old) element.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}

/** Redraw with `draw`, and give the focus back to the element that now has the same `data-key`. */
export function keepingFocus(draw, fallback) {
  const before = document.activeElement;
  draw();
  if (before === document.body || (before.isConnected && !before.disabled && before.offsetParent)) return;
  const same = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === before.dataset.key);
  (same?.offsetParent ? same : fallback?.(before))?.focus({ preventScroll: true });
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "judge-button", onclick, ...attributes }, label);

/** The buttons of a `.switch`, from `[value, label]` pairs. */
export const choices = (name, pairs, chosen, choose) =>
  pairs.map(([value, label]) =>
    button(label, () => choose(value), { class: null, "aria-pressed": String(value === chosen), "data-key": `${name} ${value}` }),
  );

export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** The options of a select, from `[value, label]` pairs. */
export const options = (pairs, chosen) =>
  pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** An error's message as a sentence, unless it begins with the line of a file. */
export const said = (error) => (/^\S+:\d/.test(error.message) ? error.message : sentence(error.message));

/** Whether the same request might be answered if it were sent again. */
export const isPassing = (error) => ["unreachable", "slow"].includes(error.kind);

/** Links to rules in `book`, which is one of the engine's rulesets. */
export function cited(book, rules) {
  const page = address("rulesets", book.folder, "rules");
  return rules.map((rule) => h("a", { class: "cite", href: `${page}#${encodeURIComponent(rule)}` }, rule));
}

/** Resolves once the style sheet applies, or has failed to load. */
export const styled = (href) =>
  new Promise((done) => document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));

/** What this browser keeps under `name` for this site. A browser may refuse, and then keeps nothing. */
export function stored(name) {
  const key = `judge ${name} ${new URL("../../", import.meta.url).pathname}`;
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // the page works without it
      }
    },
  };
}

/** Add to what the present entry of the browser's history holds, which outlasts a reload and Back. */
export function keep(values, fragment = location.hash, { push = false } = {}) {
  try {
    history[push ? "pushState" : "replaceState"]({ ...history.state, ...values }, "", location.pathname + location.search + fragment);
  } catch {
    // Safari refuses more than some ten calls a second, and the next one makes up for this
  }
}
