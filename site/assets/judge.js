// Adds tabs, steppers and filters to pages that are whole without them.
(() => {
  "use strict";

  const wide = matchMedia("(min-width: 50em)"); // where judge.css sets the steps beside the board
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  function tabs(panels) {
    const buttons = panels.map((panel) => {
      const { name, verdict } = panel.dataset;
      panel.setAttribute("role", "tabpanel");
      panel.setAttribute("aria-label", name);
      const attributes = { type: "button", role: "tab", "aria-controls": panel.id, "data-verdict": verdict };
      return element("button", { ...attributes, title: verdict }, name);
    });
    const show = (chosen) =>
      panels.forEach((panel, index) => {
        panel.hidden = index !== chosen;
        buttons[index].setAttribute("aria-selected", index === chosen);
        buttons[index].tabIndex = index === chosen ? 0 : -1;
      });
    const choose = (index) => {
      show(index);
      history.replaceState(null, "", `#${panels[index].id}`);
    };
    buttons.forEach((button, index) => {
      button.addEventListener("click", () => choose(index));
      button.addEventListener("keydown", (event) => {
        const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!move || event.altKey) return;
        event.preventDefault();
        const next = (index + move + buttons.length) % buttons.length;
        choose(next);
        buttons[next].focus();
      });
    });
    panels[0].before(element("div", { class: "switch", role: "tablist", "aria-label": "Era" }, ...buttons));
    const named = () => panels.findIndex((panel) => `#${panel.id}` === location.hash);
    addEventListener("hashchange", () => named() >= 0 && show(named()));
    show(Math.max(0, named()));
  }

  // The track's diagram, fetched when it is first opened, with the present point marked.
  function diagramView() {
    const drawing = element("div", { class: "diagram", tabindex: 0, role: "img", "aria-label": "Timing diagram" });
    const view = element("details", { class: "fold" }, element("summary", {}, "Place in the diagram"), drawing);
    const fetched = new Map();
    let wanted = null;
    async function draw() {
      if (!view.open || !wanted) return;
      const { address, point } = wanted;
      if (!fetched.has(address)) {
        fetched.set(address, fetch(address).then((reply) => (reply.ok ? reply.text() : null), () => null));
      }
      const text = await fetched.get(address);
      if (wanted.address !== address || wanted.point !== point) return;
      if (!text) return drawing.replaceChildren(element("img", { src: address, alt: "" })); // opened from a file
      drawing.replaceChildren(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
      const node = drawing.querySelector(`[id="point-${point}"]`);
      if (!node) return;
      node.classList.add("current");
      const box = node.getBoundingClientRect();
      drawing.scrollTop += box.top - drawing.getBoundingClientRect().top - (drawing.clientHeight - box.height) / 2;
    }
    view.addEventListener("toggle", draw);
    new ResizeObserver(draw).observe(drawing); // it cannot be scrolled while its tab is hidden
    return [view, (address, point) => ((wanted = { address, point }), draw())];
  }

  function markChanges(side, before) {
    const parts = ".card, .life, .status span, .piles p";
    const old = all(parts, before).map((part) => part.outerHTML);
    for (const part of all(parts, side)) {
      const index = old.indexOf(part.outerHTML);
      if (index < 0) part.classList.add("changed");
      else old.splice(index, 1);
    }
  }

  function stepper(root) {
    const stored = (name) => [...root.querySelector(`template.${name}`).content.children];
    const [sides, chains, rails] = ["sides", "chains", "rails"].map(stored);
    const board = root.querySelector(".board");
    const steps = all(".steps > li", root);
    const button = (label, text) => element("button", { type: "button", class: "judge-button", "aria-label": label }, text);
    const [back, next] = [button("Previous step", "←"), button("Next step", "→")];
    const place = element("div", { class: "place" });
    const [rail, chain] = [element("div"), element("div")];
    const now = element("p", { class: "now", "aria-live": "polite" });
    const [diagram, point] = diagramView();
    const view = element("div", { class: "stage-view" });
    board.before(view);
    // The controls stand above the board, whose height changes, so that they stay under the thumb.
    view.append(element("div", { class: "controls" }, back, place, next), rail, now, board, chain);
    if (rails.length) view.append(diagram);
    diagram.open = wide.matches;
    root.classList.add("live");

    let at = 0;
    function go(wanted) {
      at = Math.max(0, Math.min(steps.length - 1, wanted));
      const step = steps[at].dataset;
      const drawn = ["b", "a"].map((player) => {
        const side = sides[step[player]].cloneNode(true);
        if (at) markChanges(side, sides[steps[at - 1].dataset[player]]);
        return side;
      });
      board.replaceChildren(...drawn);
      chain.replaceChildren(chains[step.chain].cloneNode(true));
      const here = `[data-point="${step.point}"]`;
      const track = (rails.find((each) => each.querySelector(here)) ?? rails[0])?.cloneNode(true);
      const mark = track?.querySelector(here);
      mark?.classList.add("current");
      rail.replaceChildren(track ?? "");
      if (track) point(track.dataset.diagram, step.point);
      place.replaceChildren(element("b", {}, mark?.title ?? "Start"), element("span", {}, `Step ${at + 1} of ${steps.length}`));
      now.textContent = steps[at].querySelector(".says").textContent;
      steps.forEach((each, index) => (index === at ? each.setAttribute("aria-current", "step") : each.removeAttribute("aria-current")));
      back.setAttribute("aria-disabled", at === 0);
      next.setAttribute("aria-disabled", at === steps.length - 1);
    }
    back.addEventListener("click", () => go(at - 1));
    next.addEventListener("click", () => go(at + 1));
    steps.forEach((step, index) => step.addEventListener("click", (event) => event.target.closest("a") || go(index)));
    addEventListener("keydown", (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const elsewhere = event.defaultPrevented || event.target.closest?.("input, textarea, select") || !root.offsetParent;
      if (!move || elsewhere || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(at + move);
      if (wide.matches) steps[at].scrollIntoView({ block: "nearest" });
    });
    go(0);
  }

  function filter(box) {
    const fold = (text) => text.toLowerCase().replace(/['’.]/g, "");
    const items = all("ul.rulings > li").map((item) => [item, fold(item.textContent)]);
    box.hidden = false;
    box.querySelector("input").addEventListener("input", (event) => {
      const words = fold(event.target.value).split(/\s+/);
      for (const [item, text] of items) item.hidden = !words.every((word) => text.includes(word));
      for (const list of all("ul.columns")) list.previousElementSibling.hidden = !list.querySelector("li:not([hidden])");
    });
  }

  const eras = all("section.era");
  all(".stepper").forEach(stepper);
  if (eras.length > 1) tabs(eras);
  all("p.filter").forEach(filter);
  for (const button of all("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
  // The theme leaves these without a name, or out of the keyboard's reach.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  for (const box of all("pre > code, .md-typeset__scrollwrap")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
})();
