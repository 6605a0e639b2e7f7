name: Cross Counter
effects:
  - when: {battle-revealed: any}
    turn: opponent
    if: {exists: {of: attack-target, position: defense, def: {min: {atk: attacker, plus: 1}}}}
    do:
      - apply:
          player: both
          instead: {of: damage, cause: battle, amount: {number: {def: attack-target, minus: {atk: attacker}}, times: 2, at-least: that-much}}
          until: damage-step
      - later: {when: battled, until: damage-step, do: {destroy: attacker}}
errata:
  - from: unknown
    erratum: It is activated during damage calculation.
    revise: {1: {when: {damage-calculation: any}}}
