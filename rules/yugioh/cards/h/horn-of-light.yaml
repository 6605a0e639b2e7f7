name: Horn of Light
note: It misses the timing when its monster is tributed for a summon, though one public ruling has it used after a tribute.
effects:
  - continuous: {to: host, gain: {def: 800}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, optional: true, cost: {pay-life: 500}, do: {to-deck: self, place: top}}
