name: Canyon
effects:
  - if: {exists: {of: attack-target, race: Rock, position: defense}}
    continuous: {to: attacker, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
