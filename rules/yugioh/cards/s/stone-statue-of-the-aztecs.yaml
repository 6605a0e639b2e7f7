name: Stone Statue of the Aztecs
effects:
  - if:
      - battling-as: attack-target
      - any: [{is: {position: attack, atk: {min: {atk: attacker}}}}, {is: {position: defense, def: {min: {atk: attacker}}}}]
    continuous: {player: both, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
errata:
  - from: unknown
    erratum: Only damage to the opponent is doubled.
    revise:
      1:
        if: {battling-as: attack-target}
        continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
