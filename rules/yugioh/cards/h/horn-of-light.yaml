name: Horn of Light
effects:
  - continuous: {to: host, gain: {def: 800}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, optional: true, cost: {pay-life: 500}, do: {to-deck: self, place: top}}
