name: Manju of the Ten Thousand Hands
nicknames: manju
effects:
  - {when: {summoned: self, how: [normal, flip]}, optional: true, do: {to-hand: {from: deck, subtype: ritual}}}
