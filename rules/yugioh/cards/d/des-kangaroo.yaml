name: Des Kangaroo
effects:
  - when: {battle-ends: self}
    if: [{battling-as: attack-target}, {exists: attacker}, {compare: {atk: attacker}, below: {def: self}}]
    do: {destroy: attacker}
