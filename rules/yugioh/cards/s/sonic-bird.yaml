name: Sonic Bird
effects:
  - {when: {summoned: self, how: [normal, flip]}, optional: true, do: {to-hand: {from: deck, kind: spell, subtype: ritual}}}
