name: Kuribon
effects:
  - quick: true
    when: {damage-calculation: self}
    if: [{battling-as: attack-target}, would-take-battle-damage]
    limit: damage-step
    do:
      - &spare {apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}
      - &heal {gain-life: {atk: attacker}, player: opponent}
      - apply: {instead: {of: going-to-graveyard, cause: battle, goes: hand}, until: damage-step}
      - later: {when: battle-ends, until: damage-step, do: {to-hand: self}}
errata:
  - from: unknown
    erratum: It returns to the hand as the effect resolves, and so is not destroyed by the battle.
    revise: {1: {do: [*spare, *heal, {to-hand: self}]}}
