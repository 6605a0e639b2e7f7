name: Thousand Needles
effects:
  - when: {battle-ends: self}
    if: [{battling-as: attack-target}, {attack: [defense, set]}, {exists: attacker}, {compare: {atk: attacker}, below: {def: self}}]
    do: {destroy: attacker}
