// Builds elements. Text only ever becomes a text node, so nothing that a user typed is read as markup.

import { ROOT } from "./engine.js";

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

/** Redraw with `draw`, and give the focus back to the element that now has the same `data-key`. */
export function keepingFocus(draw, fallback) {
  const before = document.activeElement;
  draw();
  if (before.isConnected && !before.disabled) return;
  const same = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === before.dataset.key);
  (same ?? fallback?.(before))?.focus({ preventScroll: true });
}

export const field = (label, control) => h("label", { class: "ed-field" }, h("span", {}, label), control);

/** The options of a select, from `[value, label]` pairs. */
export const options = (pairs, chosen) =>
  pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The address of a generated page, in a site with flat addresses or with one folder to a page. */
function address(...path) {
  const isFlat = !location.pathname.endsWith("/");
  return new URL(path.map(encodeURIComponent).join("/") + (isFlat ? ".html" : "/"), ROOT).href;
}

export const pointAddress = (book, point) => address("rulesets", book.folder, "points", point);

/** Links to rules in `book`, which is one of the engine's rulesets. */
export function cited(book, rules) {
  const page = address("rulesets", book.folder, "rules");
  const links = rules.map((rule) => h("a", { href: `${page}#${encodeURIComponent(rule)}` }, rule));
  return h("span", { class: "ed-cited" }, links);
}

/** Run `work`, with `region` marked busy meanwhile; what goes wrong is shown in `alert`. */
export async function attempt(region, alert, work) {
  region.pending = (region.pending ?? 0) + 1;
  region.setAttribute("aria-busy", "true");
  try {
    await work();
    alert.textContent = "";
  } catch (error) {
    alert.textContent = /^\S+:\d/.test(error.message) ? error.message : sentence(error.message);
    alert.scrollIntoView({ block: "nearest" });
  } finally {
    region.setAttribute("aria-busy", String(--region.pending > 0));
  }
}

document.head.append(h("link", { rel: "stylesheet", href: new URL("editor.css", import.meta.url) }));
