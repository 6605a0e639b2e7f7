name: Nubian Guard
effects:
  - when: {deals-battle-damage: self}
    optional: true
    target: {from: graveyard, kind: spell, subtype: continuous}
    do: {to-deck: target, place: top}
