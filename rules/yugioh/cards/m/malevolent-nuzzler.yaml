name: Malevolent Nuzzler
known-wrong: It misses the timing here when its monster is tributed, though an old ruling lets it be used then.
effects:
  - continuous: {to: host, gain: {atk: 700}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, optional: true, cost: {pay-life: 500}, do: {to-deck: self, place: top}}
errata:
  - {from: unknown, known-wrong: null}
