// Adds steppers and filters to pages that are whole without them. What the reader has done is kept for Back.
(() => {
  "use strict";

  const wide = matchMedia("(min-width: 50em)"); // where judge.css sets the steps beside the board
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const recall = (key) => history.state?.[key];
  const remember = (key, value) => history.replaceState({ ...history.state, [key]: value }, "");

  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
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
    new ResizeObserver(draw).observe(drawing); // it cannot be scrolled while its era is hidden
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

    const key = `step ${root.closest(".era").id}`;
    let at = 0;
    function go(wanted) {
      at = Math.max(0, Math.min(steps.length - 1, wanted));
      if (at !== (recall(key) ?? 0)) remember(key, at);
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
    steps.forEach((step, index) =>
      step.addEventListener("click", (event) => {
        if (event.target.closest("a")) return;
        go(index);
        if (!wide.matches) view.scrollIntoView();
      }),
    );
    addEventListener("keydown", (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const elsewhere = event.defaultPrevented || event.target.closest?.("input, textarea, select") || !root.offsetParent;
      if (!move || elsewhere || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(at + move);
      if (wide.matches) steps[at].scrollIntoView({ block: "nearest" });
    });
    go(recall(key) ?? 0);
  }

  function filter(box) {
    const fold = (text) => ` ${text.toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, " ")}`;
    const wordsOf = (item) => fold([...item.querySelectorAll("a, p, small, span")].map((part) => part.textContent).join(" "));
    const [input, status] = box.children;
    let items = null;
    function narrow() {
      items ??= all(".rulings > li, .initial li, .rule").map((item) => [item, `${wordsOf(item)} ${fold(item.textContent.replaceAll(".", ""))}`]);
      const words = fold(input.value).split(/\s+/).filter(Boolean);
      for (const [item, text] of items) item.hidden = !words.every((word) => text.includes(` ${word}`));
      for (const group of all(".initial, section:has(> .rule)")) group.hidden = !group.querySelector(":is(li, .rule):not([hidden])");
      for (const each of all(".unfiltered")) each.hidden = words.length > 0;
      const isShown = ([item]) => !item.hidden && item.closest("[data-eras]")?.offsetParent !== null;
      status.textContent = items.some(isShown) ? "" : status.dataset.none;
    }
    input.addEventListener("input", () => (remember("filter", input.value), narrow()));
    addEventListener("judge:era", narrow);
    if ((input.value = recall("filter") ?? "")) narrow();
  }

  // Eras compared: only what differs between the reader's era and one other.
  function comparison(group) {
    function narrow() {
      const own = judgeEra.shown.replace(/\s/g, "_");
      const other = recall("compare") === own ? "" : (recall("compare") ?? "");
      for (const button of group.children) button.setAttribute("aria-pressed", button.value === other);
      const has = (side, era) => side.dataset.side.split(" ").includes(era);
      for (const each of all(".difference")) {
        each.hidden = Boolean(other) && all("[data-side]", each).some((side) => has(side, own) && has(side, other));
      }
      for (const cell of all("[data-column]")) cell.hidden = Boolean(other) && ![own, other].includes(cell.dataset.column);
    }
    for (const button of group.children) button.addEventListener("click", () => (remember("compare", button.value), narrow()));
    addEventListener("judge:era", narrow);
    narrow();
  }

  function folds(every) {
    const opened = () => every.flatMap((fold, index) => (fold.open ? [index] : []));
    if (recall("folds")) every.forEach((fold, index) => (fold.open = recall("folds").includes(index)));
    for (const fold of every) fold.firstElementChild.addEventListener("click", () => setTimeout(() => remember("folds", opened())));
  }

  folds(all("details.fold, .unasked > details"));
  all(".era .stepper").forEach(stepper);
  all(".filter").forEach(filter);
  all("#compare").forEach(comparison);
  for (const button of all("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
  for (const box of all("pre, .scrolls")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0; // or a keyboard could not scroll it
  }
})();
