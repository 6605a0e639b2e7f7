name: Horn of Light
known-wrong: It misses the timing here when its monster is tributed for a summon, though an old ruling lets it be used after a tribute.
effects:
  - continuous: {to: host, gain: {def: 800}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, optional: true, cost: {pay-life: 500}, do: {to-deck: self, place: top}}
errata:
  - {from: unknown, known-wrong: null}
