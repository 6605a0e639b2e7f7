name: Vampire Lady
effects:
  - when: {deals-battle-damage: self}
    cost: {declare: kind, as: type}
    do: {who: opponent, send: {from: deck, declared-kind: type}}
