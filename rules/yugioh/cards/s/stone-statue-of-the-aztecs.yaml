name: Stone Statue of the Aztecs
effects:
  - if: {battling-as: attack-target}
    continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
