name: Aswan Apparition
effects:
  - {when: {deals-battle-damage: self}, optional: true, target: {from: graveyard, kind: trap}, do: {to-deck: target, place: top}}
