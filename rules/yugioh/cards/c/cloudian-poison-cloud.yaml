name: Cloudian - Poison Cloud
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    do: {destroy: opposing-battler, and: {damage: 800}}
