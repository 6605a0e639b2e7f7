name: Gadget Arms
effects:
  - {when: {flipped: self}, target: {from: graveyard, kind: [spell, trap], archetype: Morphtronic}, do: {to-hand: target}}
