name: Exploder Dragonwing
synchro: {others: {race: Dragon}}
effects:
  - when: {battle-begins: self}
    optional: true
    do:
      destroy: {of: opposing-battler, face: up, atk: {max: {atk: self}}}
      if: {is: {face: up}}
      required: true
      as: lost
      and: {damage: {atk: lost, value: last}}
