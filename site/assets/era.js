// The one era. It is chosen in the header, remembered, and carried in the address, so that a shared link shows what
// its sender saw. This runs in <head>, before anything of another era can be drawn.
(() => {
  "use strict";

  const root = document.documentElement;
  const { eras: all, usual, under, siblings } = JSON.parse(document.currentScript.dataset.page);
  const site = new URL("../", document.currentScript.src);
  const key = `judge era ${site.pathname}`;
  const find = (name) => all.find((era) => era.name === name);
  const known = (name) => find(name)?.name;
  const label = (name) => find(name)?.label ?? name;

  /** A browser may refuse storage. The address then carries the era alone. */
  function kept(store, value) {
    try {
      return value ? window[store].setItem(key, value) : known(window[store].getItem(key));
    } catch {
      return undefined;
    }
  }

  const inAnchor = () => known(location.hash.match(/^#under-(.+)/)?.[1]);
  const linked = inAnchor() ?? known(new URLSearchParams(location.search).get("era"));
  const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  // Going back to a page must not undo a choice that was made since.
  const first = (isReturn && kept("sessionStorage")) || linked || kept("sessionStorage") || kept("localStorage");
  const style = document.head.appendChild(document.createElement("style"));

  const era = (window.judgeEra = {
    all,
    label,
    /** The ruleset that is chosen. */
    name: first ?? (siblings ? under[0] : usual),
    /** The one that this page shows, which is another if the page has nothing for the chosen one. */
    shown: null,
    /** For this tab only, as a link asks. */
    show(name) {
      if (!known(name) || name === era.name) return;
      era.name = name;
      kept("sessionStorage", name);
      apply();
      dispatchEvent(new CustomEvent("judge:era", { detail: name }));
    },
    /** From now on, as the user asks. */
    choose(name) {
      if (!known(name)) return;
      kept("localStorage", name);
      era.show(name);
      if (siblings && name !== under[0]) location.assign(carrying(siblings[name]));
    },
    carrying,
  });

  /** `address`, with the era in it. */
  function carrying(address) {
    const url = new URL(address, location.href);
    if (all.length > 1) url.searchParams.set("era", era.name);
    if (url.hash.startsWith("#under-")) url.hash = "";
    return url.href;
  }

  function apply() {
    const wanted = [era.name, kept("localStorage"), usual];
    era.shown = under ? (wanted.find((name) => under.includes(name)) ?? under[0]) : era.name;
    root.dataset.era = era.shown;
    const has = (attribute) => `[data-${attribute}~="${CSS.escape(era.shown.replace(/\s/g, "_"))}"]`;
    style.textContent = `
      [data-eras]:not(${has("eras")}), ${has("for")} :is(.for, [data-under]:not(${has("under")})) { display: none !important; }
      [data-for]:not(${has("for")}) { order: 1; }
      .sides > ${has("side")} { order: -1; border-color: var(--judge-accent); background: var(--judge-tint); }`;
    if (carrying(location.href) !== location.href) history.replaceState(history.state, "", carrying(location.href));
    if (document.readyState !== "loading") draw();
  }

  function draw() {
    const menu = document.getElementById("era");
    if (!menu.length) {
      menu.append(...all.map((each) => new Option(each.label, each.name)));
      menu.addEventListener("change", () => era.choose(menu.value));
      menu.hidden = false;
    }
    menu.value = era.name;
    for (const link of document.querySelectorAll("a[data-in-era]")) {
      link.href = link.href.replace(/rulesets\/[^/]+\/(?!.*rulesets\/)/, `rulesets/${find(era.name).folder}/`);
    }
    const notice = document.getElementById("era-notice");
    notice.hidden = era.shown === era.name;
    notice.replaceChildren(`Shown under ${label(era.shown)}, not ${label(era.name)}. `);
    const board = find(era.shown).family === find(era.name).family && document.querySelector("a[data-board]");
    if (notice.hidden || !(siblings || board)) return;
    const link = notice.appendChild(document.createElement("a"));
    link.href = siblings ? siblings[era.name] : `${board.href.replace(/&r=.*/, "")}&r=${encodeURIComponent(era.name)}`;
    link.textContent = siblings ? `Go to ${label(era.name)}` : `Rule this board under ${label(era.name)}`;
  }

  function carry(event) {
    const link = event.target.closest?.("a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.hasAttribute("download")) return;
    if (link.href.startsWith(site.href) && !link.getAttribute("href").startsWith("#") && !link.hash.startsWith("#under-")) {
      link.href = carrying(link.href);
    }
  }

  root.classList.add("scripted");
  kept("sessionStorage", era.name);
  if (linked && !kept("localStorage")) kept("localStorage", linked);
  apply();
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carry, true);
  addEventListener("DOMContentLoaded", draw);
  addEventListener("hashchange", () => era.show(inAnchor()));
  addEventListener("popstate", () => inAnchor() || apply());
  addEventListener("pageshow", (event) => event.persisted && era.show(kept("sessionStorage")));
})();
