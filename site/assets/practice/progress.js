// What a judge has got right and wrong, by era and topic. It stays in this browser.

import { stored } from "../editor/dom.js";
import { listed, mapping } from "../editor/scenario.js";

const MOST_SEEN = 300;
const MOST_OWED = 6;
const WEIGHT_OWED = 5;

export class Progress {
  #store;
  #kept;

  constructor(era) {
    this.#store = stored(`practice ${era}`);
    this.#kept = mapping(this.#store.read());
  }

  /** The ids of the latest questions. */
  get seen() {
    return listed(this.#kept.seen);
  }

  /** A miss adds two to what a topic is `owed`, and a right answer pays one off. */
  of(topic) {
    const { asked = 0, right = 0, owed = 0 } = mapping(mapping(this.#kept.topics)[topic]);
    return { asked, right, owed };
  }

  record({ id, topic }, isRight) {
    this.#kept = mapping(this.#store.read() ?? this.#kept); // another tab may have added to it
    const { asked, right, owed } = this.of(topic);
    const now = { asked: asked + 1, right: right + isRight, owed: isRight ? Math.max(0, owed - 1) : Math.min(MOST_OWED, owed + 2) };
    this.#write({ topics: { ...this.#kept.topics, [topic]: now }, seen: [...this.seen, id].slice(-MOST_SEEN) });
  }

  /** One of `topics`, for a `roll` from 0 up to 1. The more it is owed, the likelier. */
  pick(topics, roll = Math.random()) {
    const lots = topics.flatMap((topic) => Array(1 + WEIGHT_OWED * this.of(topic).owed).fill(topic));
    return lots[Math.floor(roll * lots.length)];
  }

  forget() {
    this.#write({});
  }

  #write(kept) {
    this.#store.write((this.#kept = kept));
  }
}
