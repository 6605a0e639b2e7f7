// Builds elements. Text only ever becomes a text node, so nothing that a user typed is read as markup.

/** `h("a", {href, onclick}, ...children)`. Attributes and children that are false, null or undefined are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const series = (items) => (items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? ""));

export const labels = (eras) => series(judgeEra.all.filter((era) => eras.includes(era.name)).map((era) => era.label));

/** What went wrong, with a way to try again unless that would change nothing. */
export const failed = (error, again) =>
  h(
    "div",
    { class: "alert", role: "alert" },
    capital(error.message),
    !["refused", "absent"].includes(error.kind) && h("p", {}, h("button", { type: "button", class: "judge-button", onclick: again }, "Try again")),
  );
