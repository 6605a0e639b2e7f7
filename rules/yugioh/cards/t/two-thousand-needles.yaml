name: Two Thousand Needles
effects:
  - when: {battle-ends: self}
    if: [{battling-as: attack-target}, {is: {position: defense}}, {exists: {of: attacker, atk: {max: {def: self, minus: 1}}}}]
    do: {destroy: attacker}
