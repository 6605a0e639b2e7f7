// What the editor holds, and how it changes: one request after another, each on what the last one left.
// Nothing changes, the address least of all, until the engine has answered.

import { call } from "../engine.js";
import { isPassing, keep, stored } from "./dom.js";
import { toFragment } from "./link.js";
import { isBlank } from "./scenario.js";

const MOST_UNDONE = 60;

/** Dispatches `change` when there is a new `view`, and `status` when `isBusy` or `fault` may have changed. */
export class Store extends EventTarget {
  /** `{scenario, ruleset, position, every_window}`, which is all that a link holds. */
  state = null;
  view = null;
  book = null;
  fragment = null;
  past = [];
  fault = null;
  last = stored("last board");
  /** Whether to ask for the refusals of the windows that have gone by. */
  whyNot = false;

  #books = new Map();
  #waiting = [];
  #failed = [];

  get isBusy() {
    return this.#waiting.length > 0;
  }

  get mayRetry() {
    return this.#failed.length > 0;
  }

  /** Run `work` in its turn. It resolves to the error that stopped it, or to null. */
  run(work) {
    return new Promise((done) => {
      [this.fault, this.#failed] = [null, []];
      if (this.#waiting.push({ work, done }) === 1) this.#drain();
      this.dispatchEvent(new Event("status"));
    });
  }

  idle() {
    return new Promise((done) => this.addEventListener("status", () => this.isBusy || done()));
  }

  retry() {
    for (const { work } of this.#failed) this.run(work);
  }

  async #drain() {
    while (this.#waiting.length) {
      let over = 1;
      let fault = null;
      try {
        await this.#waiting[0].work();
      } catch (error) {
        this.fault = fault = error;
        if (isPassing(error)) over = (this.#failed = [...this.#waiting]).length; // the later ones were meant to follow it
      }
      for (const { done } of this.#waiting.splice(0, over)) done(fault);
    }
    this.dispatchEvent(new Event("status"));
  }

  async bookOf(ruleset) {
    if (!this.#books.has(ruleset)) this.#books.set(ruleset, (await call({ do: "rulesets", ruleset })).rulesets[0]);
    return this.#books.get(ruleset);
  }

  /**
   * Ask the engine about `next` and then `moves`, and make that the state, unless `check` throws.
   * A board that takes the place of another is `push`ed, so that Back leads to the other.
   * `note` and `isNew` are passed on with the event.
   */
  async show(next, { moves = [], past, push = false, check, note = "", isNew = false } = {}) {
    const book = await this.bookOf(next.ruleset);
    const view = await call({ do: "play", ...next, moves, why_not: this.whyNot });
    check?.(view);
    const { ruleset, every_window } = next;
    const state = { scenario: view.scenario, ruleset, position: view.position, every_window };
    const fragment = await toFragment(view.scenario, ruleset, view.position, every_window);
    const isChanged = this.state && fragment !== this.fragment;
    this.past = past ?? (isChanged ? [...this.past, this.state].slice(-MOST_UNDONE) : this.past);
    keep({ past: this.past }, fragment, { push: push && fragment !== location.hash });
    Object.assign(this, { state, view, book, fragment });
    if (!isBlank(state.scenario)) this.last.write(state);
    this.dispatchEvent(new CustomEvent("change", { detail: { note, isNew } }));
  }
}
