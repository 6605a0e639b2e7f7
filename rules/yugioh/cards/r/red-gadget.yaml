name: Red Gadget
effects:
  - {when: {summoned: self, how: [normal, special]}, optional: true, do: {to-hand: {from: deck, name: Yellow Gadget}}}
