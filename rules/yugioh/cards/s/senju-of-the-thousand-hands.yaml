name: Senju of the Thousand Hands
nicknames: senju
effects:
  - {when: {summoned: self, how: [normal, flip]}, optional: true, do: {to-hand: {from: deck, kind: monster, subtype: ritual}}}
