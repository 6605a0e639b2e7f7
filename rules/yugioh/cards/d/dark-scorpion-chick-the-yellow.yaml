name: Dark Scorpion - Chick the Yellow
effects:
  - when: {deals-battle-damage: self}
    optional: true
    one-of:
      - {name: return, target: {from: field}, do: {to-hand: target}}
      - {name: look, do: {look: {top: 1, side: opponent}, as: seen, and: {to-deck: seen, place: either}}}
