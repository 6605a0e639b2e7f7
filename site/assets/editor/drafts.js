// Text that is typed and not yet on the board. No answer writes over it, and it outlasts a reload and Back.

import { keep } from "./dom.js";

export class Drafts {
  #texts = {};

  constructor(root, changed) {
    root.addEventListener("input", ({ target }) => {
      if (target.id && target.matches("textarea, input:not([type=checkbox])")) this.set(target, target.value);
      changed();
    });
  }

  has = (control) => control.id in this.#texts;

  set(control, text) {
    this.#texts[control.id] = text;
    if (control.value !== text) control.value = text;
    keep({ drafts: this.#texts });
  }

  /** Forget the draft, unless more has been typed since it was `used`. */
  drop(control, used = this.#texts[control.id]) {
    if (!this.has(control) || this.#texts[control.id] !== used) return;
    delete this.#texts[control.id];
    keep({ drafts: this.#texts });
  }

  /** Put the draft in `control`, or if there is none, `value`. */
  show(control, value) {
    const text = String(this.#texts[control.id] ?? value ?? "");
    if (control.value !== text && !(control.validity.badInput && this.has(control))) control.value = text;
  }

  /** Take up those of the present entry of the browser's history. */
  restore() {
    this.#texts = { ...history.state?.drafts };
  }
}
