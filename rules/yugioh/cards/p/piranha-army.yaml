name: Piranha Army
effects:
  - if: [{battling-as: attacker}, {attack: direct}]
    continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
