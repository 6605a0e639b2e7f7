name: Malevolent Nuzzler
effects:
  - continuous: {to: host, gain: {atk: 700}}
  - {whenever: {sent-to-graveyard: self, from: field}, from: graveyard, optional: true, cost: {pay-life: 500}, do: {to-deck: self, place: top}}
errata:
  - from: unknown
    erratum: It can miss the timing.
    revise: {2: {whenever: null, when: {sent-to-graveyard: self, from: field}}}
