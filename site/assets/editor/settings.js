// The controls of the starting board that are not cards: the phase, the turn player, life, counts, title and readings.

import { byId, choices, field, fill, h, keep, options, update } from "./dom.js";
import { changed, mapping, unclaimed, withSide } from "./scenario.js";

const PLAYERS = ["A", "B"];
const PAUSE = 900;
const number = (text) => (text === "" ? undefined : Number(text));

export class Settings {
  #edit;
  #drafts;
  #book = null;
  /** For each box: the value that a scenario has for it, and the scenario with another. */
  #boxes = new Map();

  /** `edit(change)` is given a function from the old scenario to the new. */
  constructor(edit, drafts) {
    [this.#edit, this.#drafts] = [edit, drafts];
    let timer;
    const send = () => this.hasTyped && edit((scenario) => scenario);
    const after = (pause) => (event) => {
      if (!this.#boxes.has(event.target)) return;
      clearTimeout(timer);
      if (pause) timer = setTimeout(send, pause);
      else send();
    };
    byId("ed-body").addEventListener("change", after(0));
    byId("ed-body").addEventListener("input", after(PAUSE)); // a phone's number pad may have no key that ends the typing
  }

  get hasTyped() {
    return [...this.#boxes.keys()].some((box) => this.#drafts.has(box) && box.checkValidity());
  }

  /** The scenario with what has been typed, which so goes with any request. `settle` is for when that is answered. */
  typedInto(scenario) {
    const typed = [...this.#boxes].filter(([box]) => this.#drafts.has(box) && box.checkValidity());
    const sent = typed.map(([box]) => [box, box.value]);
    return {
      scenario: typed.reduce((old, [box, { write }]) => write(old, box.value), scenario),
      settle: () => sent.forEach(([box, text]) => this.#drafts.drop(box, text)),
    };
  }

  /** What was typed for one board is not meant for the next. */
  forget() {
    for (const box of this.#boxes.keys()) this.#drafts.drop(box);
  }

  draw(book, scenario, frame) {
    if (book !== this.#book) this.#build((this.#book = book));
    const set = (key) => (value) => this.#edit((old) => changed(unclaimed(old), { [key]: value }));
    const phases = book.phases.map(([name, title]) => [name, title.replace(/ phase\b/i, "")]);
    const usual = book.phases.some(([name]) => name === "main") ? "main" : book.phases[0][0];
    update(byId("ed-phase"), choices("phase", phases, scenario.phase ?? usual, set("phase")));
    update(byId("ed-turn"), choices("turn", PLAYERS.map((each) => [each, each]), scenario.turn ?? "A", set("turn")));
    for (const [box, { read }] of this.#boxes) this.#drafts.show(box, read(scenario));
    for (const player of PLAYERS) byId(`ed-life-${player}`).placeholder = frame?.[player.toLowerCase()].life ?? "";
    for (const { id, value } of book.readings) byId(`ed-reading-${id}`).value = mapping(scenario.readings)[id] ?? value;
  }

  #build(book) {
    const box = (id, placeholder) => byId(id) ?? h("input", { id, placeholder, type: "number", min: 0, inputmode: "numeric" });
    const bind = (control, read, write) => (this.#boxes.set(control, { read, write }), control);
    const count = (player, key) =>
      bind(
        box(`ed-${key}-${player}`),
        (scenario) => mapping(scenario[player])[key],
        (old, text) => withSide(unclaimed(old), player, { [key]: number(text) }),
      );
    this.#boxes.clear();
    for (const player of PLAYERS) count(player, "life");
    const turn = bind(
      box("ed-turn-number", "mid-game"),
      (scenario) => scenario.turn_number,
      (old, text) => changed(unclaimed(old), { turn_number: number(text) }),
    );
    fill(
      byId("ed-counts"),
      book.resources.map(([key, title]) => PLAYERS.map((player) => field(`${title} of ${player}`, count(player, key)))),
      field("Turn number", turn),
    );
    const titled = (old, text) => (keep({ ownTitle: text }), changed(old, { title: text || undefined }));
    bind(byId("ed-title"), (scenario) => scenario.title, titled);
    fill(byId("ed-readings"), book.readings.map((each) => this.#reading(each)));
  }

  #reading({ id, question, answers, value: usual }) {
    const onchange = ({ target: { value } }) =>
      this.#edit((old) =>
        changed(old, { expect: undefined, readings: changed(old.readings, { [id]: value === usual ? undefined : value }) }),
      );
    const pairs = answers.map((each) => [each, each.replaceAll("-", " ")]);
    return field(question, h("select", { id: `ed-reading-${id}`, onchange }, options(pairs)));
  }
}
